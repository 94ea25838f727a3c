extends: full
rows: [baner]
blocks:
  motto: {type: text, text: "{ship.nmae}"}
