"""What both ReportLab peers draw with. Lengths are in millimetres from the top left corner."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
MM = 72 / 25.4
HAIR, THIN, MEDIUM = 0.3, 0.5, 0.9
MAIN, SOFT, FAINT, TINT, ACCENT, GOLD = "#1d232b", "#565e68", "#b4b8bc", "#f5f0e3", "#1f4468", "#c39a3b"
RED, GREEN, WHITE = "#b3261e", "#1f6b47", "#ffffff"
SERIF, ITALIC, SANS, BOLD = "EBGaramond-SemiBold", "EBGaramond-MediumItalic", "SourceSans3-Regular", "SourceSans3-SemiBold"

Four = tuple[float, float, float, float]
Point = tuple[float, float]


class Style(NamedTuple):
    font: str
    size: float
    ink: str = MAIN
    tracking: float = 0

    def width(self, text: str) -> float:
        return float(stringWidth(text, self.font, self.size) + self.tracking * self.size * len(text)) / MM


BODY, STRONG, SMALL, TITLE = Style(SANS, 9), Style(BOLD, 9), Style(SANS, 7, SOFT), Style(SERIF, 24)
SUBTITLE = Style(ITALIC, 11, SOFT)


class Pen:
    def __init__(self, fonts: str, path: str) -> None:
        for font in SERIF, ITALIC, SANS, BOLD:
            registerFont(TTFont(font, f"{fonts}/{font}.ttf"))
        self.canvas = Canvas(path, pageCompression=1)
        self.forms: dict[Hashable, str] = {}

    def start_page(self, width: float, height: float) -> None:
        self.canvas.setPageSize((width * MM, height * MM))
        self.canvas.translate(0, height * MM)

    def form(self, x: float, y: float, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Whatever is drawn from the same arguments is stored once, as a form."""
        canvas = self.canvas
        name = self.forms.get((draw, arguments))
        if not name:
            name = self.forms[draw, arguments] = str(len(self.forms))
            canvas.beginForm(name, -200, -1000, 1000, 200)
            draw(self, *arguments)
            canvas.endForm()
        canvas.saveState()
        canvas.translate(x * MM, -y * MM)
        canvas.doForm(name)
        canvas.restoreState()

    def texts(self, style: Style, items: Iterable[tuple[float, float, str]], align: float = 0) -> None:
        """Each is placed by the middle of its capitals; `align` is 0 for left and 1 for right."""
        block = self.canvas.beginText()
        block.setFont(style.font, style.size)
        block.setFillColor(HexColor(style.ink))
        block.setCharSpace(style.tracking * style.size)
        for x, y, text in items:
            block.setTextOrigin((x - (align and align * style.width(text))) * MM, -y * MM - 0.33 * style.size)
            block.textLine(text)
        self.canvas.drawText(block)

    def text(self, style: Style, x: float, y: float, text: str, align: float = 0) -> None:
        self.texts(style, [(x, y, text)], align)

    def inks(self, fill: str | None, stroke: str | None, weight: float) -> dict[str, bool]:
        if fill:
            self.canvas.setFillColor(HexColor(fill))
        if stroke:
            self.canvas.setStrokeColor(HexColor(stroke))
            self.canvas.setLineWidth(weight)
        return {"fill": bool(fill), "stroke": bool(stroke)}

    def lines(self, lines: Iterable[Four], ink: str, weight: float = HAIR) -> None:
        self.inks(None, ink, weight)
        self.canvas.lines([(a * MM, -b * MM, c * MM, -d * MM) for a, b, c, d in lines])

    def boxes(self, boxes: Iterable[Four], fill: str | None = None, stroke: str | None = None, weight: float = THIN) -> None:
        path = self.canvas.beginPath()
        for x, y, width, height in boxes:
            path.rect(x * MM, -y * MM, width * MM, -height * MM)
        self.canvas.drawPath(path, **self.inks(fill, stroke, weight))

    def polygon(self, points: Sequence[Point], fill: str | None, stroke: str | None = None, weight: float = THIN) -> None:
        path = self.canvas.beginPath()
        path.moveTo(points[0][0] * MM, -points[0][1] * MM)
        for x, y in points[1:]:
            path.lineTo(x * MM, -y * MM)
        path.close()
        self.canvas.drawPath(path, **self.inks(fill, stroke, weight))

    def circle(self, centre: Point, radius: float, fill: str | None, stroke: str | None = None, weight: float = THIN) -> None:
        self.canvas.circle(centre[0] * MM, -centre[1] * MM, radius * MM, **self.inks(fill, stroke, weight))

    def footer(self, width: float, height: float, what: str, how: str) -> None:
        self.texts(SMALL, [(8, height - 13, what), (8, height - 9.7, how)])
        self.form(width - 68.8, height - 11.3, check_ruler)


def check_ruler(pen: Pen) -> None:
    ticks: list[Four] = [(i, 0, i, -2 if i % 10 == 0 else -1.4 if i % 5 == 0 else -0.84) for i in range(51)]
    ticks += [(i * 3.175, 0, i * 3.175, 2 if i % 8 == 0 else 1.4 if i % 4 == 0 else 0.84) for i in range(17)]
    pen.lines([*ticks, (0, 0, 50.8, 0)], MAIN)
    pen.texts(SMALL, [(51.8, -1.3, "50 mm"), (51.8, 1.3, "2 in")])
