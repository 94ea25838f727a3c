maps:
  bay:
    columns: 4
    rows: 3
    places:
      - {name: Fort, at: 0909}
