ships
  - name: Red Petrel
