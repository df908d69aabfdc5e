"""Paints a roster row: name, state, a bar, and what is upon the creature or coming to it."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from woundbook_gui.models.keyed import Index
from woundbook_gui.models.roster import RosterModel, RosterRow
from woundbook_gui.theme import px, severity_fill, text_width
from woundbook_gui.widgets.painting import CENTRE, RIGHT, draw_box, draw_text
from woundbook_rules.systems.standing import Severity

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


def _is_hovered(option: QStyleOptionViewItem) -> bool:
    from PySide6.QtWidgets import QStyle  # its enums take 5 ms to make, which the start is spared

    return bool(option.state & QStyle.StateFlag.State_MouseOver)


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, model: RosterModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, row_height(self._model.rows[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.rows[index.row()]
        standing = self._model.standing(row.case)
        body, game = row_body(option.rect, row), row.case.game
        hovered = self._view.underMouse() and _is_hovered(option)
        if row.heading:
            draw_text(
                painter, QRect(body.x(), body.y() - px(24), body.width(), px(18)), row.heading, "caption", "muted"
            )
        if row.case.id == game.selected:
            draw_box(painter, body, "selection", "muted" if self._view.hasFocus() else None, 8)
        elif hovered:
            draw_box(painter, body, "surface", radius=8)
        if game.fight and game.fight.acting.creature == row.case.id:
            draw_box(painter, QRect(body.x() - px(6), body.y() + px(6), px(3), body.height() - px(12)), "danger")
        line = QRect(body.x() + px(8), body.y() + px(6), body.width() - px(16), px(20))
        if hovered:
            used = self._draw_buttons(painter, body)
        else:
            grave = standing.severity >= Severity.GRAVE
            corner = line.adjusted(line.width() * 2 // 5, 0, 0, 0)
            used = draw_text(painter, corner, standing.short, "body", "danger" if grave else "muted", RIGHT)
        name_area = line.adjusted(0, 0, -used - px(6), 0)
        draw_text(painter, name_area, row.case.name, "strong", "muted" if row.case.dead else "text")
        bar = QRect(line.x(), body.y() + px(30), line.width(), px(5))
        draw_box(painter, bar, "line")
        if standing.remaining > 0:
            bar.setWidth(max(px(5), round(bar.width() * min(1, standing.remaining))))
            draw_box(painter, bar, severity_fill(standing.severity))
        for place, (text, tone) in enumerate(row.news):
            line.setRect(line.x(), body.y() + px(38 + _LINE * place), line.width(), px(_LINE))
            draw_text(painter, line, text, "small", tone)

    def _draw_buttons(self, painter: QPainter, body: QRect) -> int:
        places = row_buttons(body)
        for verb, label in _BUTTONS:
            draw_box(painter, places[verb], "surface", "outline", 5)
            draw_text(painter, places[verb], label, "column", "text", CENTRE)
        return body.right() - places["hit"].left() - px(6)
