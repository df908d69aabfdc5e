"""The list that drops from quick entry. It never takes the focus, so typing goes on."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import add, pad
from woundbook_gui.kit.widgets.table import ROW_HEIGHT, TableView
from woundbook_rules.entry.completion import Suggestion

_MOST_ROWS = 7


class Suggestions(Card):
    def __init__(self, field: QWidget, take: Callable[[str], object]) -> None:
        super().__init__()
        self.setParent(field.window())
        self.hide()
        self._field = field
        columns: list[Column[Suggestion]] = [
            Column("", lambda found: Cell(found.line, bold=True), press=lambda found: take(found.line)),
            Column("", lambda found: Cell(found.hint, "muted"), press=lambda found: take(found.line), stretch=1),
        ]
        self.table = TableView("Suggestions", columns, lambda found: found.line, selectable=True)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        pad(self.body, 6, 6)
        self.body.setSpacing(px(2))
        hint = Label("Tab completes · ↑ ↓ choose · Esc closes", "small")
        hint.setIndent(px(6))
        add(self.body, self.table, hint)

    @property
    def first(self) -> str:
        return self.table.keyed.rows[0].line

    @property
    def chosen(self) -> str:
        """The one that the arrows have reached, if any."""
        return self.table.current.line if self.table.current else ""

    def offer(self, found: list[Suggestion]) -> None:
        self.table.set_rows(found)
        self.table.setCurrentIndex(QModelIndex())
        self.table.scrollToTop()
        self.table.setFixedHeight(min(len(found), _MOST_ROWS) * px(ROW_HEIGHT))
        window = self._field.window()
        corner = self._field.mapTo(window, QPoint(0, self._field.height() + px(3)))
        width = min(max(self._field.width(), px(480)), window.width())
        self.show()
        self.body.invalidate()
        self.setGeometry(min(corner.x(), window.width() - width), corner.y(), width, self.sizeHint().height())
        self.raise_()

    def step(self, by: int) -> None:
        at, count = self.table.currentIndex().row(), len(self.table.keyed.rows)
        self.table.setCurrentIndex(self.table.keyed.index((max(at, 0) + by if at >= 0 or by < 0 else 0) % count, 0))
