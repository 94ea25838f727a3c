// What both Typst peers draw with. Numbers are millimetres from the top left corner.
// Typst remembers the result of each call and of each layout, so a block is made once for the same arguments.
#let (hair, thin, medium) = (0.3pt, 0.5pt, 0.9pt)
#let (main, soft, faint, tint, accent, gold, port, starboard) = (
  "#1d232b", "#565e68", "#b4b8bc", "#f5f0e3", "#1f4468", "#c39a3b", "#b3261e", "#1f6b47",
).map(rgb)

#let sans = text.with(font: "Source Sans 3", fill: main)
#let bold = sans.with(weight: 600)
#let serif = text.with(font: "EB Garamond", weight: 600, fill: main)
#let (body, strong, small) = (sans.with(size: 9pt), bold.with(size: 9pt), sans.with(size: 7pt, fill: soft))
#let title = serif.with(size: 24pt)
#let subtitle = serif.with(size: 11pt, weight: 500, style: "italic", fill: soft)

#let at(x, y, what) = place(dx: x * 1mm, dy: y * 1mm, what)
#let mm(x, y) = (x * 1mm, y * 1mm)

// A block of a fixed size, whose layout can be reused. `put` places text within it by its middle.
#let panel(width, height, what) = block(width: width * 1mm, height: height * 1mm, what)
#let put(x, y, what, side: left) = at(
  x - if side == left { 0 } else if side == right { 200 } else { 100 },
  y - 5,
  block(width: 200mm, height: 10mm, align(side + horizon, what)),
)

#let lines(ends, stroke) = place(curve(
  stroke: stroke,
  ..ends.map(((a, b, c, d)) => (curve.move(mm(a, b)), curve.line(mm(c, d)))).flatten(),
))
#let outline(points) = (curve.move(mm(..points.first())), ..points.slice(1).map(p => curve.line(mm(..p))), curve.close(mode: "straight"))
#let shapes(all, fill: none, stroke: none) = place(curve(fill: fill, stroke: stroke, ..all.map(outline).flatten()))
#let boxes(all, ..inks) = shapes(all.map(((x, y, w, h)) => ((x, y), (x + w, y), (x + w, y + h), (x, y + h))), ..inks)
#let disc(x, y, radius, ..inks) = at(x - radius, y - radius, circle(radius: radius * 1mm, ..inks))

#let check-ruler = panel(61, 4, {
  let tick(i, long) = if calc.rem(i, long) == 0 { 2 } else if calc.rem(i, long / 2) == 0 { 1.4 } else { 0.84 }
  let ticks = range(51).map(i => (i, 0, i, -tick(i, 10))) + range(17).map(i => (i * 3.175, 0, i * 3.175, tick(i, 8)))
  lines(ticks + ((0, 0, 50.8, 0),), main + hair)
  put(51.8, -1.3, small("50 mm"))
  put(51.8, 1.3, small("2 in"))
})

#let footer(width, height, what, how) = {
  at(8, height - 13.8, small(what))
  at(8, height - 10.5, small(how))
  at(width - 68.8, height - 11.3, check-ruler)
}
