# A theme holds every colour, line weight and text style. Yours needs only what it changes:
# the rest comes from the theme named by `extends`, or from chart.
format: 1
description: Dark ink and a few accents, after the portolan charts
coloured: yes
smallest_text: 6pt

# A bundled face, or the path of a .ttf or .otf file relative to this one.
fonts:
  serif: EBGaramond-SemiBold
  italic: EBGaramond-MediumItalic
  sans: SourceSans3-Regular
  sans_bold: SourceSans3-SemiBold

inks:
  paper: "#ffffff"            # the ground of pieces that cover what is under them
  main: "#1d232b"             # text and outlines
  soft: "#565e68"             # lesser text and lines
  faint: "#b4b8bc"            # guides and writing lines
  tint: "#f5f0e3"             # a wash behind text
  accent: "#1f4468"           # headings and emphasis
  ornament: "#c39a3b"         # gilding on the rose and on cards
  principal_wind: "#1d232b"   # the eight principal winds
  half_wind: "#1f6b47"        # the half-winds
  quarter_wind: "#b3261e"     # the quarter-winds
  port: "#b3261e"             # port
  starboard: "#1f6b47"        # starboard
  damage: "#b3261e"           # boxes that are crossed off
  grid: "#6d7782"             # hexes and squares
  cut: "#8a9097"              # lines to cut along
  deck: "#f1e4c6"             # the wash of a hull in plan
  in_irons: "#f2d0cb"         # the wash for in irons
  close_hauled: "#f8e6b8"     # the wash for close-hauled
  beam_reach: "#d3e8cf"       # the wash for a beam reach
  broad_reach: "#d5e5f1"      # the wash for a broad reach
  running: "#ddd6ec"          # the wash for running
  sea: "#e8f2f7"              # the wash for open water
  shoal: "#c9e3e6"            # the wash for shoals
  land: "#f4ecd2"             # the wash for open land
  woods: "#c9dfb9"            # the wash for woods
  town: "#e6d3c8"             # the wash for towns
  hill: "#e7d5a6"             # the wash for hills
  impassable: "#cfcfd1"       # the wash for impassable ground
  river: "#3b7fb0"            # rivers
  road: "#8a5a2b"             # roads

# For sides and ships that have no colour of their own.
palette: ["#b3261e", "#1f4e8c", "#1f6b47", "#b06a00", "#6a3d8f", "#0f7480", "#7a4a2a", "#454b54"]

strokes: {hair: 0.3pt, thin: 0.5pt, medium: 0.9pt, bold: 1.6pt}

text:
  title: {font: serif, size: 24pt}
  name: {font: serif, size: 14pt}
  heading: {font: serif, size: 9.5pt, ink: accent, capitals: yes, tracking: 0.08}
  compass: {font: serif, size: 11pt}
  italic: {font: italic, size: 11pt, ink: soft}
  body: {font: sans, size: 9pt}
  strong: {font: sans_bold, size: 9pt}
  figure: {font: sans_bold, size: 12pt}
  label: {font: sans_bold, size: 6.5pt, ink: soft, capitals: yes, tracking: 0.06}
  small: {font: sans, size: 7pt, ink: soft}
