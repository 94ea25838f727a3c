format: 1
description: A whole page for each ship, with a turn log
blocks:
  banner: {type: banner, text: "{ship.name}"}
rows: [banner]
