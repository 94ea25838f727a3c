ships:
  - name: Red Petrel
    hull: trim 80
    damage: {hull:3}
