include:
  - god.yaml
  - harbour/ships.csv
  - ..
  - file-includes.yaml
