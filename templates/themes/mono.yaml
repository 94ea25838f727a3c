format: 1
extends: chart
description: Pure black on white, frugal with toner
coloured: no

inks:
  paper: white
  main: black
  soft: black
  faint: black
  tint: white
  accent: black
  ornament: black
  principal_wind: black
  half_wind: black
  quarter_wind: black
  port: black
  starboard: black
  damage: black
  grid: black
  cut: black
  deck: white
  in_irons: white
  close_hauled: white
  beam_reach: white
  broad_reach: white
  running: white
  sea: white
  shoal: white
  land: white
  woods: white
  town: white
  hill: white
  impassable: white
  river: black
  road: black

palette: [black]

strokes: {hair: 0.3pt, thin: 0.5pt, medium: 0.8pt, bold: 1.4pt}
