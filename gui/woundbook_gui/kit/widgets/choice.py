"""A drop-down list."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

Value = TypeVar("Value")


class Choice(QComboBox, Generic[Value]):
    """Its options are (label, value). `chosen` is called only when the user picks."""

    def __init__(
        self, name: str, options: Iterable[tuple[str, Value]] = (), chosen: Callable[[Value], object] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
        self._options: list[tuple[str, Value]] = []
        self._chosen = chosen
        self._styled = False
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

    def showPopup(self) -> None:
        """The default delegate ignores the style sheet. Setting another builds the list, so that waits until now."""
        if not self._styled:
            self._styled = True
            self.setItemDelegate(QStyledItemDelegate(self))
        super().showPopup()

    def minimumSizeHint(self) -> QSize:
        """Qt keeps the one that it worked out for an earlier font."""
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def _choose(self) -> None:
        if self._chosen:
            self._chosen(self.value)
