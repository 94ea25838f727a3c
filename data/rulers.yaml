# Presets for `sailloft ruler`. A campaign file adds to them, or changes them, under the same key.
format: 1
rulers:
  cells:
    description: The table's cells and their diagonals
    kind: cells
    title: Grid stick
    other_edge: diagonals

  inches:
    description: Inches and centimetres
    kind: inches
    title: Measuring stick
    other_edge: centimetres

  bases:
    description: Base widths and inches
    kind: bases
    title: Base widths
    other_edge: inches

  yards:
    description: Yards and metres on the ground
    kind: yards
    title: Ground scale
    other_edge: metres
    ground_scale: 1in=200yd

  ranges:
    description: Inches in three range bands
    kind: inches
    title: Range stick
    bands: [Short=3, Medium=6, Long=9]

  centimetres:
    description: Centimetres alone
    kind: centimetres
    title: Measuring stick
    optional: yes

  feet:
    description: Feet and yards on the ground
    kind: feet
    title: Ground scale
    other_edge: yards
    ground_scale: "1:1200"
    optional: yes

  metres:
    description: Metres on the ground
    kind: metres
    title: Ground scale
    ground_scale: 1cm=100m
    optional: yes

  one_hour:
    description: Moves and musket range for One Hour Wargames
    kind: inches
    title: One Hour Wargames
    bands: [Infantry move=6, Cavalry move and musket range=12]
    optional: yes
