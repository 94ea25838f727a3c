ships:
  - name: Gunboat #3
    hull: trim 80
