format: 1
extends: chart
inks: {main: "#3b2a1a", accent: "#7a3b12", tint: "#f6ecd9"}
strokes: {thin: 0.6pt}
text:
  title: {font: italic, size: 28pt}
  heading: {capitals: no, tracking: 0, size: 12pt}
