ships:
  - {name: Gull, hull: trim 80, count: 20000}
  - {name: Tern, hull: trim 80}
