"""Which controls show typed text that the game does not have yet."""

from weakref import WeakSet

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from woundbook_rules.base.errors import Refusal


class _Unsaved(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._controls: WeakSet[QWidget] = WeakSet()

    def mark(self, control: QWidget, typed: bool) -> None:
        if typed != (control in self._controls):
            (self._controls.add if typed else self._controls.discard)(control)
            self.changed.emit()

    def within(self, window: QWidget) -> list[QWidget]:
        """In that window and its dialogs."""
        return [control for control in self._controls if isValid(control) and _outermost(control) is window]


unsaved = _Unsaved()


def too_long(most: int) -> Refusal:
    return Refusal(f"That was not added: this can have at most {most:,} letters.")


def _outermost(widget: QWidget) -> QWidget:
    while parent := widget.parentWidget():
        widget = parent
    return widget
