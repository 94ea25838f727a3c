ships:
  - name: Red Petrel
    hull: trim 80
    notes: Damage: heavy
