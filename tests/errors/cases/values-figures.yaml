ships:
  - name: Red Petrel
    hull: trim 80
    crew: 30-40
    beam: 16'14"
    cargo_capacity: 7.500
    masts: 2½
    cargo: {item: Salt, weight: 2 tons}
