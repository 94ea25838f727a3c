ships:
  - name: Red Petrel
    hull: trim 80
    damage: {hull: 500}
    guns: [{gun: minion, count: 4, mount: prot}]
