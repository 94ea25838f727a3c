format: 1
extends: full
words: {Captain: Skipper}
rows:
  - banner
  - hull
  - [[crew, morale, guns], [figures, speeds, orders]]
  - log
blocks:
  crew: {title: Cut-throats}
  morale: {type: track, title: Nerve, boxes: "{fields.morale}"}
  orders: {type: notes, title: "Orders for {ship.name}", lines: 3}
