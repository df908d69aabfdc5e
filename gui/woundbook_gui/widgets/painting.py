"""The few shapes that painted widgets and delegates share."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QStaticText

from woundbook_gui.theme import Colour, Role, colour, font, metrics, px, text_width

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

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
    shaped, across, down = _shaped(text, role, px(1000))
    left = 0 if align is LEFT else (room - across) // (2 if align is CENTRE else 1)
    painter.setFont(font(role))
    painter.setPen(_resolved(tone))
    painter.drawStaticText(rect.x() + left, rect.y() + (rect.height() - down + 1) // 2, shaped)
    return width


@lru_cache(maxsize=512)
def _shaped(text: str, role: Role, _scale: int) -> tuple[QStaticText, int, int]:
    """With its width and height. Choosing and placing the glyphs costs several times as much as drawing them."""
    shaped = QStaticText(" ".join(text.splitlines()).replace("\t", " "))
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.prepare(font=font(role))
    return shaped, round(shaped.size().width()), round(shaped.size().height())


def _resolved(shade: Colour | QColor) -> QColor:
    return colour(shade) if isinstance(shade, str) else shade
