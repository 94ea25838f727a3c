sides:
  Crown:
    colour: #ff0000
ships:
  - name: Red Petrel
    hull: trim 80
