// The numbered 6 x 4 ft mat of 1 in hexes on A4 tiles.
#import "pen.typ": *
#set page(paper: "a4", margin: 0pt)

#let (columns, rows, cell, tiles) = (83, 48, 25.4, 7)
#let side = cell / calc.sqrt(3)
#let pitch = 1.5 * side
#let (width, height, overlap) = (269.8, 182.7, 10)
#let tile-name(across, down) = str.from-unicode(65 + down) + str(across + 1)
#let centre(column, row) = (side + column * pitch, (row + 0.5 + calc.rem(column, 2) / 2) * cell)
#let figures = range(1, columns + 1).map(n => if n < 10 { "0" } + str(n))

// Each edge once: a hex draws its upper three, and those that no neighbour will.
#let hexes(columns, rows, first, last, bottom) = {
  let parts = ()
  for column in range(columns) {
    for row in range(rows) {
      let (x, y) = centre(column, row)
      let (west, east, top, foot) = (x - side / 2, x + side / 2, y - cell / 2, y + cell / 2)
      parts += (curve.move(mm(x - side, y)), curve.line(mm(west, top)), curve.line(mm(east, top)), curve.line(mm(x + side, y)))
      let lowest = bottom and row == rows - 1
      if (last and column == columns - 1) or (lowest and calc.odd(column)) { parts.push(curve.line(mm(east, foot))) }
      if (first and column == 0) or (lowest and calc.odd(column)) { parts += (curve.move(mm(x - side, y)), curve.line(mm(west, foot))) }
      if lowest { parts += (curve.move(mm(west, foot)), curve.line(mm(east, foot))) }
    }
  }
  curve(stroke: rgb("#6d7782") + thin, ..parts)
}

#let crosses = for x in (overlap / 2, width - overlap / 2) {
  for y in (overlap / 2, height - overlap / 2) {
    lines(((x - 3, y, x + 3, y), (x, y - 3, x, y + 3)), main + hair)
    disc(x, y, 1.3, stroke: main + hair)
  }
}

// A column of labels is one paragraph, which is much cheaper than placing each.
#let window(x0, y0) = block(width: width * 1mm, height: height * 1mm, clip: true, {
  let (c0, c1) = (calc.quo(calc.max(0, int(x0 / pitch) - 1), 2) * 2, calc.min(columns, int((x0 + width) / pitch) + 1))
  let (r0, r1) = (calc.max(0, int(y0 / cell) - 1), calc.min(rows, int((y0 + height) / cell) + 1))
  at(c0 * pitch - x0, r0 * cell - y0, hexes(c1 - c0, r1 - r0, c0 == 0, c1 == columns, r1 == rows))
  set text(font: "Source Sans 3", size: 7.5pt, fill: soft, top-edge: 0pt)
  set par(leading: cell * 1mm)
  for column in range(c0, c1) {
    let (x, y) = centre(column, 0)
    (x, y) = (x - x0, y - y0 - 0.37 * cell)
    let shown = range(r0, r1).filter(row => -1 < y + row * cell and y + row * cell < height + 1)
    if -2.7 < x and x < width + 2.7 {
      at(x - 2.63, y + shown.first() * cell + 0.9, shown.map(row => figures.at(column) + figures.at(row)).join("\n"))
    }
  }
  crosses
})

#{
  put(8, 13, title("Assembly map"))
  put(8, 22, subtitle("Overlay: 6 × 4 ft, on 49 tiles"))
  lines(((8, 26, 202, 26),), accent + medium)
  at(8, 30, body(enum(
    numbering: "1",
    "Print the tiles at 100%, and check the ruler at the foot of one.",
    "Cut the top and left edges of each tile along the line through its crosses. Leave any edge that has no neighbour.",
    "Start at the top left. Lay each tile over its neighbours so that the cut crosses are whole again, and glue or tape it.",
  )))
  at(8, 49, grid(
    columns: (27.7mm,) * tiles, rows: 18.5mm, fill: tint, stroke: soft + thin, align: center + horizon,
    ..range(tiles * tiles).map(i => bold(size: 12pt, tile-name(calc.rem(i, tiles), calc.quo(i, tiles))) + linebreak() + small("page " + str(i + 2))),
  ))
  footer(210, 297, "Grid overlay  ·  plan of the tiles, not to scale", "Page 1 of 50  ·  print at 100%")
}

#for down in range(tiles) {
  for across in range(tiles) {
    page(flipped: true, {
      at(13.6, 9.1, window(across * (width - overlap), down * (height - overlap)))
      let how = "Tile " + tile-name(across, down)
      for (arrow, a, d) in (("←", across - 1, down), ("↑", across, down - 1), ("→", across + 1, down), ("↓", across, down + 1)) {
        if a in range(tiles) and d in range(tiles) { how += "   " + arrow + " " + tile-name(a, d) }
      }
      how += "  ·  Page " + str(2 + down * tiles + across) + " of 50  ·  print at 100%"
      footer(297, 210, "Grid overlay  ·  83 × 48 hexes, 1 in across flats", how)
    })
  }
}
