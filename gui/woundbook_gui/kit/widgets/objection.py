"""How a control says why it refused what was typed."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from woundbook_gui.kit.theme import px, text_width
from woundbook_gui.kit.theme.look import restyle
from woundbook_gui.kit.widgets.announce import announce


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


class Objection:
    """The message stands until it is set to nothing. Its bubble comes and goes with the focus."""

    def __init__(self) -> None:
        self.message = ""
        self._bubble: Bubble | None = None

    def set(self, control: QWidget, message: str) -> None:
        if message or self.message:
            self.message = message
            control.setAccessibleDescription(message)
            control.setProperty("refused", bool(message))
            restyle(control)
            self.show(control)
            if message:
                announce(control, message)

    def show(self, control: QWidget) -> None:
        self.hide()
        if self.message and control.isVisible():
            self._bubble = Bubble(control, self.message)

    def follow(self, control: QWidget) -> None:
        if self._bubble:
            self.show(control)

    def hide(self) -> None:
        if self._bubble:
            self._bubble.hide()
            self._bubble.deleteLater()
            self._bubble = None
