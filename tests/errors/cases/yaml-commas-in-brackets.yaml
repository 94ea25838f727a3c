ships:
  - {name: Gull, hull: trim 80, beam: 21,5}
  - {name: Tern, hull: trim 80, cargo: [Pepper 1,200lb]}
