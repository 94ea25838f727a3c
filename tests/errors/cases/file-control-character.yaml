ships:
  - name: Red Petrel
    hull: trim 80
    notes: [2J
