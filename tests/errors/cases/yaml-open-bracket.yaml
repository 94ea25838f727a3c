ships:
  - name: Red Petrel
    hull: trim 80
    boats: [gig, launch
    crew: 34
