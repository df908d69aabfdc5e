"""The journal's entries: the text of each, and how the state changed. The entries of one moment share a heading."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent, QTextLayout, QTextOption

from woundbook_gui.features.journal.model import JournalModel, brief_change, stamp
from woundbook_gui.kit.painting import draw_box, draw_rule, draw_text
from woundbook_gui.kit.theme import Role, Tone, colour, font, px
from woundbook_gui.kit.theme.direction import left_to_right
from woundbook_gui.kit.widgets.painted_list import PaintedList
from woundbook_rules.base.record import Record
from woundbook_rules.base.text import shortened
from woundbook_rules.model.journal import Entry

_LONGEST = 1200
_MARGIN, _STAMP, _LINE = 14, 20, 18
_MOST_SPARE = 50
_ROLES: dict[str, Role] = {"note": "italic", "halt": "strong"}
_TONES: dict[str, Tone] = {"halt": "danger", "roll": "muted"}
_TRENDS: dict[str, Tone] = {"worse": "danger", "better": "good"}
_VERDICT = re.compile(r"(?:, |declared )(?:(passed|a hit|a critical hit)|(failed|a miss))\b[^:]*$")


class _LaidOut(Record, frozen=True):
    text: QTextLayout
    change: QTextLayout | None
    height: int


class JournalView(PaintedList[Entry]):
    def __init__(self, model: JournalModel) -> None:
        super().__init__("Journal", model)
        self._laid_out: dict[Entry, _LaidOut] = {}
        self._basis: tuple[int, QFont, QColor] | None = None
        self._headed: list[bool] = []
        model.updated.connect(self.fit_rows)

    def heights(self) -> list[int]:
        rows, width = self.keyed.rows, self._width()
        if self._basis != (basis := (width, font(), colour("good"))):
            self._basis, self._laid_out = basis, {}
        laid_out = [self._laid_out.get(entry) or _lay_out(entry, width) for entry in rows]
        if len(self._laid_out) > _MOST_SPARE + len(rows):
            self._laid_out.clear()
        self._laid_out.update(zip(rows, laid_out, strict=True))
        moments = [(entry.at, entry.round, entry.kind == "note") for entry in rows]
        self._headed = [moment != above for above, moment in pairwise([None, *moments])]
        return [one.height + px(_STAMP) * headed for one, headed in zip(laid_out, self._headed, strict=True)]

    def draw_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        entry, left, top = self.keyed.rows[at], px(_MARGIN), rect.y()
        laid_out = self._laid_out[entry]
        if self.hasFocus() and at == self.currentIndex().row():
            draw_box(painter, rect.adjusted(px(6), 2, -px(6), -1), "selection", "muted")
        if self._headed[at]:
            draw_rule(painter, left, top, self._width())
            draw_text(painter, QRect(left, top + px(6), self._width(), px(15)), stamp(entry), "small", "muted")
            top += px(_STAMP)
        painter.setPen(colour(_TONES.get(entry.kind, "text")))
        laid_out.text.draw(painter, QPointF(left, top + px(2)))
        if laid_out.change:
            painter.setPen(colour(_TRENDS.get(entry.trend, "muted")))
            laid_out.change.draw(painter, QPointF(left, top + px(2) + laid_out.text.lineCount() * px(_LINE)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        with self.keeping_place():
            self.fit_rows()
            super().resizeEvent(event)

    @contextmanager
    def keeping_place(self) -> Iterator[None]:
        """Someone who is reading back keeps the entry at the top where it is, whatever happens above it."""
        bar, at = self.verticalScrollBar(), self.rowAt(0)
        if not bar.value() or at < 0:
            yield
            return
        key, offset = self.keyed.key(self.keyed.rows[at]), self.rowViewportPosition(at)
        yield
        if (now := self.keyed.position(key)) is not None:
            self.updateGeometries()
            bar.setValue(self.verticalHeader().sectionPosition(now) - offset)

    def _width(self) -> int:
        """The scroll bar fits in the margin, so nothing is wrapped again when it appears."""
        return self.width() - 2 * px(_MARGIN)


def _lay_out(entry: Entry, width: int) -> _LaidOut:
    shown, brief = left_to_right(shortened(entry.text, _LONGEST)), brief_change(entry)
    text = _wrapped(shown, _ROLES.get(entry.kind, "body"), width, _marks(entry, shown))
    change = _wrapped(brief, "body", width, []) if brief else None
    return _LaidOut(text, change, (text.lineCount() + (change.lineCount() if change else 0)) * px(_LINE) + px(7))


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
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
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
