ships:
  - name: Red Petrel
    hull: trim 80
    Name: Halcyon
