ships:
  - name: Étoile
    hull: trim 80
