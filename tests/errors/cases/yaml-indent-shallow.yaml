ships:
  - name: Red Petrel
    hull: trim 80
   crew: 34
