"""What a laid-out page is made of, and painting it. The preview, the printer and the PDF all get the same marks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from woundbook_gui.paper.lettering import GRAIN, Style, font

HAIRLINE = 0.4
_OUTLINE = 0.7
_HAIRLINE_GREY = "#9a9a9a"


class Text(NamedTuple):
    """`y` is its baseline."""

    x: float
    y: float
    text: str
    style: Style


class Stroke(NamedTuple):
    x: float
    y: float
    across: float
    down: float = 0
    weight: float = HAIRLINE


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    struck: bool = False


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    image: QImage


class Group(NamedTuple):
    x: float
    y: float
    marks: Sequence["Mark"]


Leaf = Text | Stroke | Box | Picture
Mark = Leaf | Group


def leaves(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Leaf]]:
    """Each mark with its place on the page."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from leaves(mark.marks, x + mark.x, y + mark.y)
        else:
            yield x + mark.x, y + mark.y, mark


def paint(painter: QPainter, marks: Iterable[Mark], scale: float) -> None:
    """`scale` is the device's pixels to a point."""
    painter.save()
    painter.scale(scale / GRAIN, scale / GRAIN)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(_pen(_OUTLINE))
    style: Style | None = None
    lines: dict[float, list[QLineF]] = {}
    for x, y, mark in leaves(marks):
        x, y = x * GRAIN, y * GRAIN
        if isinstance(mark, Text):
            if mark.style != style:
                style = mark.style
                painter.setFont(font(style))
            painter.drawText(QPointF(x, y), f"{mark.text} ")  # or a PDF reader may join it to the next
        elif isinstance(mark, Stroke):
            lines.setdefault(mark.weight, []).append(QLineF(x, y, x + mark.across * GRAIN, y + mark.down * GRAIN))
        elif isinstance(mark, Picture):
            painter.drawImage(QRectF(x, y, mark.width * GRAIN, mark.height * GRAIN), mark.image)
        else:
            area = QRectF(x, y, mark.width * GRAIN, mark.height * GRAIN)
            painter.drawRoundedRect(area, mark.radius * GRAIN, mark.radius * GRAIN)
            if mark.struck:
                lines.setdefault(1.2, []).append(QLineF(area.bottomLeft(), area.topRight()))
    for weight, batch in lines.items():
        painter.setPen(_pen(weight))
        painter.drawLines(batch)
    painter.restore()


def _pen(weight: float) -> QPen:
    ink = QColor(_HAIRLINE_GREY if weight == HAIRLINE else "black")
    return QPen(ink, weight * GRAIN, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin)
