"""The few shapes that painted widgets and delegates share."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from woundbook_gui.theme import Colour, Role, colour, font, metrics, px, text_width

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_ONE_LINE = {align: align.value | Qt.TextFlag.TextSingleLine.value for align in (LEFT, CENTRE, RIGHT)}
_ANTIALIASING = QPainter.RenderHint.Antialiasing
_NO_PEN = Qt.PenStyle.NoPen
_NO_BRUSH = Qt.BrushStyle.NoBrush


def draw_box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: Colour | QColor | None,
    outline: Colour | None = None,
    radius: float = 6,
) -> None:
    painter.setRenderHint(_ANTIALIASING)
    painter.setBrush(_NO_BRUSH if fill is None else _resolved(fill))
    area = QRectF(rect)
    if outline:
        painter.setPen(colour(outline))
        area.adjust(0.5, 0.5, -0.5, -0.5)
    else:
        painter.setPen(_NO_PEN)
    corner = min(px(radius), area.height() / 2)
    painter.drawRoundedRect(area, corner, corner)


def draw_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    role: Role = "body",
    tone: Colour | QColor = "text",
    align: Qt.AlignmentFlag = LEFT,
) -> int:
    """One line, LEFT, CENTRE or RIGHT, cut short with an ellipsis if need be. Returns the width that it took."""
    room, width = rect.width(), text_width(text, role)
    if width > room:
        text, width = metrics(role).elidedText(text, Qt.TextElideMode.ElideRight, room), room
    painter.setFont(font(role))
    painter.setPen(_resolved(tone))
    painter.drawText(rect, _ONE_LINE[align], text)
    return width


def _resolved(shade: Colour | QColor) -> QColor:
    return colour(shade) if isinstance(shade, str) else shade
