"""Paints a roster row: name, state, a bar, and what is upon the creature or coming to it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from woundbook_gui.features.roster.model import RosterRow
from woundbook_gui.kit.painting import CENTRE, RIGHT, draw_box, draw_text
from woundbook_gui.kit.theme import px, text_width
from woundbook_gui.parts.severity import severity_fill
from woundbook_rules.engine.standing import Severity, Standing

_HEADING, _ROW, _LINE = 30, 46, 15
_BUTTONS = (("heal", "Heal"), ("hit", "Hit"))


def row_height(row: RosterRow) -> int:
    return px(_ROW + (_HEADING if row.heading else 0) + _LINE * len(row.news))


def row_body(rect: QRect, row: RosterRow) -> QRect:
    return rect.adjusted(px(10), px(_HEADING) if row.heading else 0, 0, -px(3))


def row_buttons(body: QRect) -> dict[str, QRect]:
    """Where the buttons of a hovered row are, by the verb that each stands for."""
    places, right = {}, body.right() - px(4)
    for verb, label in _BUTTONS:
        width = text_width(label, "column") + px(14)
        places[verb] = QRect(right - width, body.top() + px(5), width, px(21))
        right -= width + px(3)
    return places


def draw_row(
    painter: QPainter, rect: QRect, row: RosterRow, standing: Standing, *, hovered: bool, focused: bool
) -> None:
    body = row_body(rect, row)
    left, top, width, height = body.x(), body.y(), body.width(), body.height()
    if row.heading:
        draw_text(painter, QRect(left, top - px(24), width, px(18)), row.heading, "caption", "muted")
    if row.selected:
        draw_box(painter, body, "selection", "muted" if focused else None, 8)
    elif hovered:
        draw_box(painter, body, "surface", radius=8)
    if row.acting:
        draw_box(painter, QRect(left - px(6), top + px(6), px(3), height - px(12)), "danger")
    left, width = left + px(8), width - px(16)
    if hovered:
        used = _draw_buttons(painter, body)
    else:
        corner = QRect(left + width * 2 // 5, top + px(6), width - width * 2 // 5, px(20))
        grave = standing.severity >= Severity.GRAVE
        used = draw_text(painter, corner, standing.short, "body", "danger" if grave else "muted", RIGHT)
    name_area = QRect(left, top + px(6), width - used - px(6), px(20))
    draw_text(painter, name_area, row.creature.name, "strong", "muted" if row.creature.dead else "text")
    bar = QRect(left, top + px(30), width, px(5))
    if standing.remaining < 1:
        draw_box(painter, bar, "line")
        bar.setWidth(max(px(5), round(width * standing.remaining)))
    if standing.remaining > 0:
        draw_box(painter, bar, severity_fill(standing.severity))
    for place, (text, tone) in enumerate(row.news):
        draw_text(painter, QRect(left, top + px(38 + _LINE * place), width, px(_LINE)), text, "small", tone)


def _draw_buttons(painter: QPainter, body: QRect) -> int:
    places = row_buttons(body)
    for verb, label in _BUTTONS:
        draw_box(painter, places[verb], "surface", "outline", 5)
        draw_text(painter, places[verb], label, "column", "text", CENTRE)
    return body.right() - places["hit"].left() - px(6)
