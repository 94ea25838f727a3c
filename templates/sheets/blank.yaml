# Any layout becomes a form to fill in by hand with `blank: yes`.
# The blocks are those of the layout `full`; eject that one to see them.
format: 1
extends: full
description: An empty form, to fill in by hand
blank: yes

blocks:
  banner: {fields: [Ship, Side, Captain]}
  deck_plan: {height: 28.5mm, optional: yes}
  log: {optional: yes}
  hull: {quarters: no}

  guns:
    lines: 4
    columns:
      - {label: Mount, width: 15%}
      - {label: No., width: 6%}
      - {label: Gun, width: 31%}
      - {label: Range, width: 12%}
      - {label: Damage, width: 15%}
      - {label: Reload, boxes: 4}

  boats:
    columns:
      - {label: Boat, width: 22%}
      - {label: Stowed, width: 16%}
      - {label: Rowers, width: 10%}
      - {label: Rowed, width: 10%}
      - {label: Sailed, width: 10%}
      - {label: Gun, width: 21%}

  cargo:
    lines: 3
    columns:
      - {label: Item, width: 66%}
      - {label: Weight, width: 29%}
