"""Paints a journal entry: its text, and how the state changed. The entries of one moment share a heading."""

import re

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from woundbook_gui.models.journal import JournalModel, brief_change, stamp
from woundbook_gui.models.keyed import Index
from woundbook_gui.theme import Role, Tone, colour, font, px
from woundbook_gui.widgets.painting import draw_box, draw_text
from woundbook_rules.base.text import shortened
from woundbook_rules.state.journal import Entry

_LONGEST = 1200
_MARGIN, _STAMP, _LINE = 14, 20, 18
_MOST_SPARE = 50
_ROLES: dict[str, Role] = {"note": "italic", "halt": "strong"}
_TONES: dict[str, Tone] = {"halt": "danger", "roll": "muted"}
_TRENDS: dict[str, Tone] = {"worse": "danger", "better": "good"}
_VERDICT = re.compile(r"(?:, |declared )(?:(passed|a hit|a critical hit)|(failed|a miss))\b[^:]*$")


class JournalDelegate(QStyledItemDelegate):
    def __init__(self, model: JournalModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._laid_out: dict[Entry, tuple[QTextLayout, QTextLayout, int]] = {}
        self._basis: tuple[int, QFont, QColor] | None = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._layouts(self._model.rows[index.row()])[2] + px(_STAMP) * self._is_headed(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, rect = self._model.rows[index.row()], option.rect
        text, change, _ = self._layouts(entry)
        left, width = rect.x() + px(_MARGIN), self._width()
        if self._view.hasFocus() and index == self._view.currentIndex():
            draw_box(painter, rect.adjusted(px(6), 2, -px(6), -1), "selection", "muted")
        top = rect.y() + px(2)
        if self._is_headed(index.row()):
            painter.fillRect(left, rect.y(), width, 1, colour("line"))
            draw_text(painter, QRect(left, rect.y() + px(6), width, px(15)), stamp(entry), "small", "muted")
            top += px(_STAMP)
        painter.setPen(colour(_TONES.get(entry.kind, "text")))
        text.draw(painter, QPointF(left, top))
        painter.setPen(colour(_TRENDS.get(entry.trend, "muted")))
        change.draw(painter, QPointF(left, top + text.lineCount() * px(_LINE)))

    def _is_headed(self, at: int) -> bool:
        entry, above = self._model.rows[at], self._model.rows[at - 1]
        return at == 0 or (entry.at, entry.round, entry.kind == "note") != (above.at, above.round, above.kind == "note")

    def _width(self) -> int:
        """The scroll bar fits in the margin, so nothing is wrapped again when it appears."""
        return self._view.width() - 2 * px(_MARGIN)

    def _layouts(self, entry: Entry) -> tuple[QTextLayout, QTextLayout, int]:
        width = self._width()
        if self._basis != (basis := (width, font(), colour("good"))):
            self._basis = basis
            self._laid_out.clear()
        if entry not in self._laid_out:
            if len(self._laid_out) > _MOST_SPARE + len(self._model.rows):
                self._laid_out = {row: self._laid_out[row] for row in self._model.rows if row in self._laid_out}
            shown = shortened(entry.text, _LONGEST)
            text = _wrapped(shown, _ROLES.get(entry.kind, "body"), width, _marks(entry, shown))
            change = _wrapped(brief_change(entry), "body", width, [])
            height = (text.lineCount() + change.lineCount()) * px(_LINE) + px(7)
            self._laid_out[entry] = (text, change, height)
        return self._laid_out[entry]


def _marks(entry: Entry, text: str) -> list[QTextLayout.FormatRange]:
    """The creature's name, and how a roll came out."""
    marks = []
    if entry.name and (at := text.find(entry.name)) >= 0:
        marks.append(_bold(text, at, at + len(entry.name)))
    if entry.kind == "roll" and (verdict := _VERDICT.search(text)):
        marks.append(_bold(text, *verdict.span(1 if verdict[1] else 2)))
        marks[-1].format.setForeground(colour("good" if verdict[1] else "danger"))
    return marks


def _bold(text: str, start: int, end: int) -> QTextLayout.FormatRange:
    mark = QTextLayout.FormatRange()
    mark.start, mark.length = _qt_length(text[:start]), _qt_length(text[start:end])
    mark.format.setFontWeight(QFont.Weight.DemiBold)
    return mark


def _wrapped(text: str, role: Role, width: int, marks: list[QTextLayout.FormatRange]) -> QTextLayout:
    layout = QTextLayout(text.replace("\n", "\u2028"), font(role))
    if not text:
        return layout
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)  # the sentence is English, even after an Arabic name
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats(marks)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(width, px(60)))
        line.setPosition(QPointF(0, line.lineNumber() * px(_LINE)))
    layout.endLayout()
    return layout


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
