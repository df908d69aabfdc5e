"""A box for longer text."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from woundbook_gui.widgets.field import is_undo_or_redo
from woundbook_gui.widgets.objection import Objection
from woundbook_rules.base.errors import Refusal


class TextBox(QPlainTextEdit):
    """Several lines, with the methods of a `Field` that forms and drafts need."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self._objection = Objection()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self.forgive)

    def text(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def setText(self, text: str) -> None:
        self.setPlainText(text)

    def refuse(self, problem: Refusal) -> None:
        self._objection.set(self, str(problem))

    def forgive(self) -> None:
        self._objection.set(self, "")

    def event(self, event: QEvent) -> bool:
        """With nothing typed to take back, Undo and Redo go to the game."""
        if event.type() == QEvent.Type.Hide:
            self.forgive()
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typed = self.document().isUndoAvailable() or self.document().isRedoAvailable()
            if not typed and is_undo_or_redo(event):
                return False
        return super().event(event)
