table:
  grid:square
