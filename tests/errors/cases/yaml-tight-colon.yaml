ships:
  - name: Red Petrel
    hull: trim 80
    length:30
    crew: 34
