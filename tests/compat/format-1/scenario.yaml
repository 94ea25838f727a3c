format: 1
table: {cell: 1in, cell_ground: 100ft}
maps:
  bay:
    title: Herring Bay
    wind: NE
    sketch: |
      ~ ~ ~ ~ ~
      ~ ~ W ~ ~
      ~ ~ W ~ .
      ~ ~ ~ ~ .
    blocks_sight: [woods]
    places:
      - {name: Gull Rock, at: 0104, symbol: light}
tables:
  weather:
    title: Weather
    columns: [Roll, Result]
    rows: [[1-4, Steady breeze], [5-6, Sudden squall]]
turning:
  destroyer: {extends: duel, speed: 28, tactical_diameter: 700yd, note: No torpedoes}
arcs:
  chaser: {kind: fan, face: rear, from: centre, base: 20x50mm, spread: 22.5, bands: [4in]}
rulers:
  guns: {extends: yards, bands: [Close=400, Effective=1000]}
