"""A line of input that refuses nonsense beside itself and keeps what was typed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QShowEvent, QValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from woundbook_gui.kit.theme import px, text_width
from woundbook_gui.kit.widgets.objection import Objection
from woundbook_gui.kit.widgets.unsaved import too_long, unsaved
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_LINE

Value = TypeVar("Value")

_DISPLACED = (QEvent.Type.Move, QEvent.Type.Resize)
# With Ctrl, a line edit claims the letters for itself on X11, and the arrows on macOS.
_WINDOW_KEYS = (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_H, Qt.Key.Key_K, Qt.Key.Key_U, Qt.Key.Key_Up, Qt.Key.Key_Down)


def is_undo_or_redo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class _Room(QValidator):
    """Turns away the whole of an edit that would not fit, where Qt would cut it short."""

    most = MAX_LINE

    def validate(self, text: str, _cursor: int) -> QValidator.State:
        return QValidator.State.Acceptable if len(text) <= self.most else QValidator.State.Invalid


class Field(QLineEdit):
    """`submit` gets the text on Enter, and with `on_leave` also when the focus leaves a changed field.

    If it raises Refusal, the message shows beside the field. `chars` fixes the width; without it the field stretches.
    """

    tended = False
    """Its owner stores the text, and marks it as unsaved until then."""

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
        self._room = _Room(self)
        self.setValidator(self._room)
        self.setMaxLength(MAX_LINE)
        self.inputRejected.connect(self._refuse_length)
        self.textChanged.connect(self.forgive)
        self.textChanged.connect(self._mark)

    @property
    def problem(self) -> str:
        return self._objection.message

    def setMaxLength(self, most: int) -> None:
        self._room.most = most
        super().setMaxLength(2 * most + 2)  # Qt counts some letters as two, and must not cut before the check

    def has_typing(self) -> bool:
        """Whether the user has typed something here that nothing has taken yet. A search is nothing to keep."""
        return self.isModified() and bool(self.text().strip()) and not self.accessibleName().startswith("Search")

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
            held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier  # to macOS the arrows are on the keypad
            command = held == Qt.KeyboardModifier.ControlModifier and event.key() in _WINDOW_KEYS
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

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._mark()

    def hideEvent(self, event: QHideEvent) -> None:
        self._objection.hide()
        super().hideEvent(event)
        self._mark()

    def _mark(self) -> None:
        if not self.tended:
            unsaved.mark(self, self.has_typing() and self.isVisible())

    def _refuse_length(self) -> None:
        self.refuse(too_long(self._room.most))

    def _send(self, submit: Callable[[str], object]) -> None:
        self.forgive()
        self.setModified(False)
        try:
            submit(self.text())
        except Refusal as refusal:
            self.setModified(True)
            self.refuse(refusal)
        if not self.tended:
            unsaved.mark(self, False)  # a command that has had its answer is no draft
