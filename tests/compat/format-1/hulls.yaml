hulls:
  indiaman: {extends: round 150, length: 175ft, hull_points: 310}
