# Presets for `sailloft ruler`. A campaign file adds to them, or changes them, under the same key.
format: 1
rulers:
  cells: {kind: cells, title: Grid stick, other_edge: diagonals}
  inches: {kind: inches, title: Measuring stick, other_edge: centimetres}
  bases: {kind: bases, title: Base widths, other_edge: inches}
  yards: {kind: yards, title: Ground scale, other_edge: metres, ground_scale: 1in=200yd}
  ranges: {kind: inches, title: Range stick, bands: [Short=3, Medium=6, Long=9]}

  centimetres: {kind: centimetres, title: Measuring stick, optional: yes}
  feet: {kind: feet, title: Ground scale, other_edge: yards, ground_scale: "1:1200", optional: yes}
  metres: {kind: metres, title: Ground scale, ground_scale: 1cm=100m, optional: yes}
  one_hour:
    kind: inches
    title: One Hour Wargames
    bands: [Infantry move=6, Cavalry move and musket range=12]
    optional: yes
