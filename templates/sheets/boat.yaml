# The layout `full` says what the keys mean.
format: 1
description: A playing card for each boat
each: boat
size: 63.5x88.9mm
gap: 2mm
running_head: "{boat.name} | {ship.name}"

rows: [banner, plan, figures, overloaded, hull, rowers, remarks]

blocks:
  banner:
    type: banner
    show: marker
    height: 9mm
    style: name
    text: "{boat.name}"
    subtitle: "{boat.type} | {ship.name} | {boat.stowed}"

  plan: {type: picture, show: boat_plan, height: 7mm, grow: yes}

  figures:
    type: fields
    style: strong
    fields:
      - {label: Rowed, value: "{boat.rowed}"}
      - {label: Sailed, value: "{boat.sailed}"}
      - {label: Rowers, value: "{boat.rowers}"}
      - {label: Length, value: "{boat.length}"}
      - {label: Beam, value: "{boat.beam}"}
      - {label: Draft, value: "{boat.draft}"}
      - {label: Gun, value: "{boat.gun}", keep: yes}
      - {label: Gun limit, value: "{boat.heaviest_gun}"}
      - {label: Capacity, value: "{boat.cargo_capacity}"}

  overloaded: {type: text, style: strong, text: "Overloaded: half speed, {boat.penalty} handling"}
  hull: {type: track, title: Hull, note: "{boat.hull_points} points", show: boat_hull}
  rowers: {type: track, title: Rowers, show: boat_rowers}
  remarks: {type: text, text: "{boat.handling} | {boat.load} | {boat.notes}"}
