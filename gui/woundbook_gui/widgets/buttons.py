"""Buttons, check boxes and lists of choices. An `&` in their text shows as typed."""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QStyledItemDelegate

from woundbook_gui.widgets.tips import plain_tip

Value = TypeVar("Value")
Kind = Literal["plain", "primary", "small", "link"]


def literal(text: str) -> str:
    """For a menu, tab or button, where Qt would take `&` for a shortcut."""
    return text.replace("&", "&&")


class Button(QPushButton):
    def __init__(
        self, text: str, pressed: Callable[[], object] | None = None, kind: Kind = "plain", *, tip: str = ""
    ) -> None:
        super().__init__(literal(text))
        self.setObjectName(kind)
        self.setAutoDefault(True)  # Enter presses the button that has the focus
        self.setToolTip(plain_tip(tip))
        self._pressed = pressed
        self.clicked.connect(self._press)

    def setText(self, text: str) -> None:
        super().setText(literal(text))

    def _press(self) -> None:
        if self._pressed:
            self._pressed()


class Check(QCheckBox):
    """`toggled` is called only when the user changes it."""

    def __init__(self, text: str, checked: bool = False, toggled: Callable[[bool], object] | None = None) -> None:
        super().__init__(literal(text))
        self.setChecked(checked)
        self._toggled = toggled
        self.clicked.connect(self._toggle)

    def _toggle(self) -> None:
        if self._toggled:
            self._toggled(self.isChecked())


class Choice(QComboBox, Generic[Value]):
    """A drop-down list of (label, value). `chosen` is called only when the user picks."""

    def __init__(
        self, name: str, options: Iterable[tuple[str, Value]] = (), chosen: Callable[[Value], object] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
        self._options: list[tuple[str, Value]] = []
        self._chosen = chosen
        self.set_options(options)
        self.activated.connect(self._choose)

    @property
    def value(self) -> Value:
        return self._options[self.currentIndex()][1]

    def set_value(self, value: Value) -> None:
        """Show that option, or the first if there is none such."""
        self.setCurrentIndex(next((row for row, option in enumerate(self._options) if option[1] == value), 0))

    def set_options(self, options: Iterable[tuple[str, Value]]) -> None:
        """Keeps the value if it is still on offer."""
        options = list(options)
        if options == self._options:
            return
        kept = [self.value] if self._options else []
        self.clear()
        self._options = options
        self.addItems([label for label, _ in options])
        if kept:
            self.set_value(kept[0])

    def _choose(self) -> None:
        if self._chosen:
            self._chosen(self.value)
