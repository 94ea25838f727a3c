ships:
  - name: Red Petrel
    hull: trim 80
    location: @sea
