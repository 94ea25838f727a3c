ships:
  - name: Red Petrel
    hull: trim 80
    notes: "x\0y"
