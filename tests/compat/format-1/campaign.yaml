format: 1
title: The Pepper Coast War
include: [hulls.yaml, convoy.csv]
print: {paper: a4, theme: chart}
table: {grid: hex, orientation: vertical, cell: 1in, model_scale: "1:1200"}

boats:
  dory: {length: 16ft, beam: 4ft, draft: 1ft, rowers: 2, hull_points: 8, cargo_capacity: 700lb, cost: 120gp}
winds:
  coast: [Icebreath, Gull, Pepper, Dawn, Spice, Monsoon, Ember, Drover, Salt, Dusk, Wolf, Harrow]
sides:
  Crown: {colour: "#b3261e"}
  League: navy

ships:
  - name: Red Petrel
    hull: trim 80
    side: Crown
    captain: Ines Barreto
    masts: 2
    crew: 34
    closest: 4
    speed: {close_hauled: 2, beam_reach: 4, broad_reach: 5, running: 4}
    guns:
      - {gun: minion, count: 4, mount: port}
    boats: [gig, {boat: launch, gun: minion, stowed: towed}]
    cargo:
      - {item: Pepper, weight: 1200lb}
    damage: {hull: 12, crew: 3, rigging: 1}
    notes: Sprung foremast.
    fields: {morale: 9}
  - {name: Monsoon Bride, hull: indiaman, side: League, boats: [dory]}

kit:
  - rose: {points: 32}
  - moves
  - winds: {names: coast}
  - sheets
  - roster
