# The blocks are those of the layout `full`, which says what the keys mean.
format: 1
extends: full
description: A card for small craft, four to a page
size: 3.5x5in
gap: 2mm

rows: [banner, deck_plan, figures, [polar, speeds], closest, hull, crew, masts, guns, boats, own_fields, cargo, notes]

blocks:
  banner: {height: 9mm, style: name}
  deck_plan: {height: 14mm}
  figures: {style: strong}
  cargo: {keep: no, lines: 0}
