titel: The War
table: {gird: hex}
ships:
  - name: Red Petrel
    hull: trim 80
    captian: Inês
