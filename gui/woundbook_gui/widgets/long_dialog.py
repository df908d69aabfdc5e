"""A dialog that takes minutes to fill in, and whose pages are built as they are first shown."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from woundbook_gui.widgets.dialog import Dialog, Message
from woundbook_gui.widgets.tab_order import tab_within


class LongDialog(Dialog):
    """Escape also closes lists and editors, so one press too many must not throw the work away."""

    def has_work(self) -> bool:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.has_work():
            text = "Nothing of it is in the game yet, so Undo cannot bring it back."
            Message(self, "Discard this?", text, ("Discard", self.reject), ("Keep working", None)).open()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_within(self, forward) or super().focusNextPrevChild(forward)
