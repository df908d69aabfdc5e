"""A dialog that takes minutes to fill in, and whose pages are built as they are first shown."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView

from woundbook_gui.kit.widgets.dialog import Dialog, Message
from woundbook_gui.kit.widgets.tab_order import tab_within

_LONGEST_LIST = 25  # a longer one is a catalog to choose from


class LongDialog(Dialog):
    """Escape also closes lists and editors, so one press too many must not throw the work away."""

    def has_work(self) -> bool:
        raise NotImplementedError

    def short_lists(self) -> Iterator[tuple[QTableView, str]]:
        """What its tables hold, as plain text."""
        for table in self.findChildren(QTableView):
            model = table.model()
            if table.window() is self and model and 0 < model.rowCount() <= _LONGEST_LIST:
                columns = range(model.columnCount())
                rows = ((model.index(at, column).data() for column in columns) for at in range(model.rowCount()))
                yield table, "".join("\n  " + " · ".join(str(cell) for cell in cells if cell) for cells in rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.has_work():
            text = "Nothing of it is in the game yet, so Undo cannot bring it back."
            Message(self, "Discard this?", text, ("Discard", self.reject), ("Keep working", None)).open()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_within(self, forward) or super().focusNextPrevChild(forward)
