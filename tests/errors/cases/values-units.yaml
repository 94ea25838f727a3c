table:
  cell: 25
  cell_ground: 2 miles
  model_scale: 1200
print:
  margin: 1,125in
  bleed: 3 inches
