# The blocks are those of the layout `full`, which says what the keys mean.
format: 1
extends: full
description: Two ships to a page
size: half
gap: 2.6mm

rows:
  - banner
  - - [polar, speeds, closest]
    - [figures, hull, crew, masts, guns, boats, own_fields, cargo, notes]

blocks:
  banner: {height: 11mm}
  polar: {width: 25%}
  figures: {style: strong}
  cargo: {keep: no, lines: 0}
