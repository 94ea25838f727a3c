# Reds and greens give way to the vermilion and blue of Okabe and Ito's palette, which stay
# apart under each common kind of colour blindness.
format: 1
extends: chart
description: Large print and strong contrast, safe for colour-blind players
smallest_text: 8pt

inks:
  main: black
  soft: "#2b2b2b"
  faint: "#8c8c8c"
  tint: "#f0f0f0"
  accent: "#004c78"
  ornament: "#e69f00"
  principal_wind: black
  half_wind: "#0062a0"
  quarter_wind: "#c04e00"
  port: "#c04e00"
  starboard: "#0062a0"
  damage: black
  grid: "#444444"
  cut: "#666666"
  in_irons: "#cfcfcf"
  close_hauled: "#f8cf8a"
  beam_reach: "#fbf6b5"
  broad_reach: "#d9eefb"
  running: "#9ccbec"
  woods: "#a9d9c8"
  town: "#ebcadc"
  hill: "#f6d695"
  river: "#0062a0"
  road: "#7a3300"

palette: ["#c04e00", "#0062a0", black, "#b5578b", "#00805d", "#b57c00"]

strokes: {hair: 0.45pt, thin: 0.7pt, medium: 1.2pt, bold: 2pt}

text:
  title: {size: 27pt}
  name: {size: 16pt}
  heading: {font: sans_bold, size: 11pt, tracking: 0.04}
  compass: {font: sans_bold, size: 12pt}
  italic: {font: sans, size: 11pt}
  body: {size: 11pt}
  strong: {size: 11pt}
  figure: {size: 14pt}
  label: {size: 9pt, capitals: no, tracking: 0}
  small: {size: 9pt}
