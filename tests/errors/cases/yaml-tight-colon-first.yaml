ships:
  - name:Red Petrel
    hull: trim 80
