ships:
  - name: 's-Gravenhage
    hull: trim 80'
