"""The numbered 6 x 4 ft mat of 1 in hexes on A4 tiles: reportlab_mat.py FONTS OUTPUT."""

import math
import sys

from reportlab_pen import ACCENT, BODY, BOLD, MAIN, MEDIUM, MM, SANS, SMALL, SOFT, SUBTITLE, THIN, TINT, TITLE, Four, Pen, Style

COLUMNS, ROWS, CELL, TILES = 83, 48, 25.4, 7
SIDE = CELL / math.sqrt(3)
PITCH = 1.5 * SIDE
LEFT, TOP, WIDTH, HEIGHT, OVERLAP = 13.6, 9.1, 269.8, 182.7, 10
STEPS = [
    "Print the tiles at 100%, and check the ruler at the foot of one.",
    "Cut the top and left edges of each tile along the line through its crosses. Leave any edge that has no neighbour.",
    "Start at the top left. Lay each tile over its neighbours so that the cut crosses are whole again, and glue or tape it.",
]


def tile_name(across: int, down: int) -> str:
    return f"{chr(ord('A') + down)}{across + 1}"


def centre(column: int, row: int) -> tuple[float, float]:
    return SIDE + column * PITCH, (row + 0.5 + column % 2 / 2) * CELL


def hexes(pen: Pen, columns: int, rows: int, first: bool, last: bool, bottom: bool) -> None:
    """Each edge once: a hex draws its upper three, and those that no neighbour will."""
    edges: list[Four] = []
    for column in range(columns):
        for row in range(rows):
            x, y = centre(column, row)
            west, east, top, foot = x - SIDE / 2, x + SIDE / 2, y - CELL / 2, y + CELL / 2
            edges += [(x - SIDE, y, west, top), (west, top, east, top), (east, top, x + SIDE, y)]
            lowest = bottom and row == rows - 1
            if (first and column == 0) or (lowest and column % 2):
                edges.append((x - SIDE, y, west, foot))
            if (last and column == columns - 1) or (lowest and column % 2):
                edges.append((x + SIDE, y, east, foot))
            if lowest:
                edges.append((west, foot, east, foot))
    pen.lines(edges, "#6d7782", THIN)


def crosses(pen: Pen) -> None:
    corners = [(x, y) for x in (OVERLAP / 2, WIDTH - OVERLAP / 2) for y in (OVERLAP / 2, HEIGHT - OVERLAP / 2)]
    pen.lines([arm for x, y in corners for arm in ((x - 3, y, x + 3, y), (x, y - 3, x, y + 3))], MAIN)
    for corner in corners:
        pen.circle(corner, 1.3, None, MAIN, 0.3)


def tile(pen: Pen, across: int, down: int) -> None:
    left, top = across * (WIDTH - OVERLAP), down * (HEIGHT - OVERLAP)
    columns = range(max(0, int(left / PITCH) - 1) // 2 * 2, min(COLUMNS, int((left + WIDTH) / PITCH) + 1))
    rows = range(max(0, int(top / CELL) - 1), min(ROWS, int((top + HEIGHT) / CELL) + 1))
    pen.start_page(297, 210)
    pen.canvas.saveState()
    window = pen.canvas.beginPath()
    window.rect(LEFT * MM, -TOP * MM, WIDTH * MM, -HEIGHT * MM)
    pen.canvas.clipPath(window, stroke=0)
    x, y = LEFT - left + columns[0] * PITCH, TOP - top + rows[0] * CELL
    pen.form(x, y, hexes, len(columns), len(rows), columns[0] == 0, columns.stop == COLUMNS, rows.stop == ROWS)
    labels = []
    for column in columns:
        for row in rows:
            x, y = centre(column, row)
            x, y = x - left, y - top - 0.37 * CELL
            if -2.7 < x < WIDTH + 2.7 and -1 < y < HEIGHT + 1:
                labels.append((LEFT + x - 2.63, TOP + y, f"{column + 1:02}{row + 1:02}"))
    pen.texts(Style(SANS, 7.5, SOFT), labels)
    pen.canvas.restoreState()
    pen.form(LEFT, TOP, crosses)
    ways = [("←", across - 1, down), ("↑", across, down - 1), ("→", across + 1, down), ("↓", across, down + 1)]
    neighbours = "".join(f"   {arrow} {tile_name(a, d)}" for arrow, a, d in ways if 0 <= a < TILES and 0 <= d < TILES)
    how = f"Tile {tile_name(across, down)}{neighbours}  ·  Page {2 + down * TILES + across} of 50  ·  print at 100%"
    pen.footer(297, 210, "Grid overlay  ·  83 × 48 hexes, 1 in across flats", how)
    pen.canvas.showPage()


def assembly_map(pen: Pen) -> None:
    pen.start_page(210, 297)
    pen.text(TITLE, 8, 13, "Assembly map")
    pen.text(SUBTITLE, 8, 22, "Overlay: 6 × 4 ft, on 49 tiles")
    pen.lines([(8, 26, 202, 26)], ACCENT, MEDIUM)
    pen.texts(BODY, [(8, 31 + 5 * i, f"{i + 1}    {step}") for i, step in enumerate(STEPS)])
    tiles = [(8 + a * 27.7, 49 + d * 18.5, a, d) for d in range(TILES) for a in range(TILES)]
    pen.boxes([(x, y, 27.7, 18.5) for x, y, _, _ in tiles], TINT, SOFT)
    pen.texts(Style(BOLD, 12), [(x + 13.85, y + 7.5, tile_name(a, d)) for x, y, a, d in tiles], 0.5)
    pen.texts(SMALL, [(x + 13.85, y + 11.5, f"page {2 + d * TILES + a}") for x, y, a, d in tiles], 0.5)
    pen.footer(210, 297, "Grid overlay  ·  plan of the tiles, not to scale", "Page 1 of 50  ·  print at 100%")
    pen.canvas.showPage()


def main() -> None:
    pen = Pen(sys.argv[1], sys.argv[2])
    assembly_map(pen)
    for down in range(TILES):
        for across in range(TILES):
            tile(pen, across, down)
    pen.canvas.save()


if __name__ == "__main__":
    main()
