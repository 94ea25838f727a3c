print: {paper: a44}
ships:
  - {name: Tern, hull: trim 80, morale: 5}
  - {name: Gull, hull: trim 80, boats: [{boat: gig, manned: 40}]}
kit:
  - winds: {names: greak}
  - sheets: {layout: hlaf}
