"""A line of input that refuses nonsense beside itself and keeps what was typed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from woundbook_gui.theme import px, text_width
from woundbook_gui.widgets.objection import Objection
from woundbook_rules.base.errors import Refusal

Value = TypeVar("Value")

_DISPLACED = (QEvent.Type.Move, QEvent.Type.Resize)
_WINDOW_KEYS = (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_H, Qt.Key.Key_K, Qt.Key.Key_U)


def is_undo_or_redo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class Field(QLineEdit):
    """`submit` gets the text on Enter, and with `on_leave` also when the focus leaves a changed field.

    If it raises Refusal, the message shows beside the field. `chars` fixes the width; without it the field stretches.
    """

    def __init__(
        self,
        name: str,
        placeholder: str = "",
        submit: Callable[[str], object] | None = None,
        *,
        chars: int = 0,
        on_leave: bool = False,
    ) -> None:
        super().__init__()
        self._submit, self._chars, self._on_leave = submit, chars, on_leave
        self._objection = Objection()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        if chars:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.forgive)

    @property
    def problem(self) -> str:
        return self._objection.message

    def read(self, parse: Callable[[str], Value]) -> Value | None:
        """What `parse` makes of the text; or None, with its Refusal shown and the focus here."""
        try:
            return parse(self.text())
        except Refusal as refusal:
            self.setFocus()
            self.refuse(refusal)
            return None

    def show_value(self, text: str) -> None:
        """Show the stored value, unless the user is in the middle of typing another."""
        if text != self.text() and not (self.hasFocus() and self.isModified()):
            self.setText(text)
            self.setCursorPosition(0)

    def refuse(self, problem: Refusal | str) -> None:
        self._objection.set(self, str(problem))

    def forgive(self) -> None:
        self._objection.set(self, "")

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        return QSize(text_width("0" * self._chars) + px(22), hint.height()) if self._chars else hint

    def event(self, event: QEvent) -> bool:
        """With nothing typed to take back, Undo and Redo go to the game."""
        kind = event.type()
        if kind in _DISPLACED:
            self._objection.follow(self)
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.ShortcutOverride:
            # On X11 a line edit also claims Ctrl+D, E, H, K and U for itself.
            command = event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in _WINDOW_KEYS
            if command or (is_undo_or_redo(event) and not (self.isModified() and self.text())):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._submit and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._send(self._submit)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._objection.show(self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._objection.hide()
        if self._submit and self._on_leave and self.isModified() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._send(self._submit)

    def hideEvent(self, event: QHideEvent) -> None:
        self._objection.hide()
        super().hideEvent(event)

    def _send(self, submit: Callable[[str], object]) -> None:
        self.forgive()
        self.setModified(False)
        try:
            submit(self.text())
        except Refusal as refusal:
            self.setModified(True)
            self.refuse(refusal)
