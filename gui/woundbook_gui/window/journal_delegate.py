"""Paints a journal entry: its time, its text with the creature's name in bold, and the state before and after."""

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QFont, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from woundbook_gui.models.journal import JournalModel, stamp
from woundbook_gui.models.keyed import Index
from woundbook_gui.theme import Role, Tone, colour, font, px
from woundbook_gui.widgets.painting import draw_box, draw_text
from woundbook_rules.journal import Entry

_LONGEST = 1200
_MARGIN, _STAMP, _LINE = 14, 22, 18
_MOST_KEPT = 2000
_ROLES: dict[str, Role] = {"note": "italic", "halt": "strong"}
_TONES: dict[str, Tone] = {"halt": "danger"}


class JournalDelegate(QStyledItemDelegate):
    def __init__(self, model: JournalModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._laid_out: dict[Entry, tuple[QTextLayout, QTextLayout, QSize]] = {}
        self._basis: tuple[int, QFont] | None = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._layouts(self._model.rows[index.row()])[2]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, rect = self._model.rows[index.row()], option.rect
        text, change, _ = self._layouts(entry)
        left, width = rect.x() + px(_MARGIN), self._width()
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, rect.adjusted(px(6), 2, -px(6), -1), "selection", "muted")
        painter.fillRect(left, rect.y(), width, 1, colour("line"))
        draw_text(painter, QRect(left, rect.y() + px(6), width, px(15)), stamp(entry), "small", "muted")
        top = rect.y() + px(_STAMP)
        painter.setPen(colour(_TONES.get(entry.kind, "text")))
        text.draw(painter, QPointF(left, top))
        painter.setPen(colour("muted"))
        change.draw(painter, QPointF(left, top + text.lineCount() * px(_LINE)))

    def _width(self) -> int:
        """The scroll bar fits in the margin, so nothing is wrapped again when it appears."""
        return self._view.width() - 2 * px(_MARGIN)

    def _layouts(self, entry: Entry) -> tuple[QTextLayout, QTextLayout, QSize]:
        width = self._width()
        if self._basis != (width, font()):
            self._basis = (width, font())
            self._laid_out.clear()
        if entry not in self._laid_out:
            if len(self._laid_out) > _MOST_KEPT + len(self._model.rows):
                self._laid_out.clear()
            shown = entry.text if len(entry.text) <= _LONGEST else entry.text[:_LONGEST] + "…"
            text = _wrapped(shown, _ROLES.get(entry.kind, "body"), width, shown.find(entry.name), entry.name)
            change = _wrapped(entry.change, "body", width, len(entry.change) - len(entry.after), entry.after)
            height = px(_STAMP) + (text.lineCount() + change.lineCount()) * px(_LINE) + px(6)
            self._laid_out[entry] = (text, change, QSize(1, height))
        return self._laid_out[entry]


def _wrapped(text: str, role: Role, width: int, bold_at: int, bold: str) -> QTextLayout:
    layout = QTextLayout(text.replace("\n", "\u2028"), font(role))
    if not text:
        return layout
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    if bold and bold_at >= 0:
        name = QTextLayout.FormatRange()
        name.start, name.length = _qt_length(text[:bold_at]), _qt_length(bold)
        name.format.setFontWeight(QFont.Weight.DemiBold)
        layout.setFormats([name])
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(width, px(60)))
        line.setPosition(QPointF(0, line.lineNumber() * px(_LINE)))
    layout.endLayout()
    return layout


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
