"""A box for longer text."""

from PySide6.QtCore import QEvent, QMimeData
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from woundbook_gui.kit.widgets.field import is_undo_or_redo
from woundbook_gui.kit.widgets.objection import Objection
from woundbook_gui.kit.widgets.unsaved import too_long, unsaved
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_TEXT


class TextBox(QPlainTextEdit):
    """Several lines, with the methods of a `Field` that forms and drafts need."""

    tended = False

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self._objection = Objection()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self.forgive)
        self.modificationChanged.connect(self._mark)

    def text(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def setText(self, text: str) -> None:
        self.setPlainText(text)

    def has_typing(self) -> bool:
        return self.document().isModified() and bool(self.text().strip())

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Too long a paste is turned away, so that it cannot take the words around it down with it."""
        pasted = source.text().replace("\r\n", "\n")
        if len(self.text()) - len(self.textCursor().selectedText()) + len(pasted) > MAX_TEXT:
            self.refuse(too_long(MAX_TEXT))
        else:
            super().insertFromMimeData(source)

    def refuse(self, problem: Refusal) -> None:
        self._objection.set(self, str(problem))

    def forgive(self) -> None:
        self._objection.set(self, "")

    def event(self, event: QEvent) -> bool:
        """With nothing typed to take back, Undo and Redo go to the game."""
        if event.type() == QEvent.Type.Hide:
            self.forgive()
            self._mark()
        elif event.type() == QEvent.Type.Show:
            self._mark()
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typed = self.document().isUndoAvailable() or self.document().isRedoAvailable()
            if not typed and is_undo_or_redo(event):
                return False
        return super().event(event)

    def _mark(self) -> None:
        if not self.tended:
            unsaved.mark(self, self.document().isModified() and self.isVisible())
