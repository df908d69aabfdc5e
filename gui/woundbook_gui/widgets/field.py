"""A line of input that refuses nonsense beside itself and keeps what was typed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLabel, QLineEdit, QSizePolicy, QWidget

from woundbook_gui.theme import px, text_width
from woundbook_rules.base.errors import Refusal

Value = TypeVar("Value")

_WINDOW_KEYS = (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_H, Qt.Key.Key_K, Qt.Key.Key_U)


class Bubble(QLabel):
    """A message that floats under a control, so that nothing moves to make room for it."""

    def __init__(self, beside: QWidget, message: str) -> None:
        window = beside.window()
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setWordWrap(True)
        self.setText(message)
        self.ensurePolished()
        width = min(text_width(message) + px(30), px(420), window.width() - px(16))
        self.resize(width, self.heightForWidth(width))
        corner = beside.mapTo(window, QPoint(0, 0))
        top = corner.y() + beside.height() + px(3)
        if top + self.height() > window.height():
            top = corner.y() - self.height() - px(3)
        self.move(min(corner.x(), window.width() - width - px(8)), max(0, top))
        self.show()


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
        self.problem = ""
        self._submit, self._chars, self._on_leave = submit, chars, on_leave
        self._bubble: Bubble | None = None
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        if chars:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.forgive)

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
        self._mark(str(problem))
        self._show_bubble()

    def forgive(self) -> None:
        if self.problem:
            self._mark("")
            self._drop_bubble()

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        return QSize(text_width("0" * self._chars) + px(22), hint.height()) if self._chars else hint

    def event(self, event: QEvent) -> bool:
        """With nothing typed to take back, Undo and Redo go to the game."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            steps = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            # On X11 a line edit also claims Ctrl+D, E, H, K and U for itself.
            command = event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in _WINDOW_KEYS
            if command or (steps and not (self.isModified() and self.text())):
                return False
        elif event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and self._bubble:
            self._show_bubble()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._submit and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._send(self._submit)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.problem:
            self._show_bubble()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._drop_bubble()
        if self._submit and self._on_leave and self.isModified() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._send(self._submit)

    def hideEvent(self, event: QHideEvent) -> None:
        self._drop_bubble()
        super().hideEvent(event)

    def _send(self, submit: Callable[[str], object]) -> None:
        self.forgive()
        self.setModified(False)
        try:
            submit(self.text())
        except Refusal as refusal:
            self.setModified(True)
            self.refuse(refusal)

    def _mark(self, problem: str) -> None:
        self.problem = problem
        self.setAccessibleDescription(problem)
        self.setProperty("refused", bool(problem))
        self.style().unpolish(self)
        self.style().polish(self)
        self.update()

    def _show_bubble(self) -> None:
        self._drop_bubble()
        if self.isVisible():
            self._bubble = Bubble(self, self.problem)

    def _drop_bubble(self) -> None:
        if self._bubble:
            self._bubble.hide()
            self._bubble.deleteLater()
            self._bubble = None
