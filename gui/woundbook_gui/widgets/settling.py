"""Paints a window once after a change, when all in it has found its place."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

_UPDATE = QEvent.Type.UpdateRequest
_DEEPEST = 8


class SettledPainting(QObject):
    """Left to itself, Qt lays out one level of nesting in each pass of the event loop, and paints after every pass.

    The paint waits one pass, for the views that size their rows and columns on a timer.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._paint)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != _UPDATE:
            return False
        _lay_out()
        self._timer.start(0)
        return True

    def _paint(self) -> None:
        _lay_out()
        self._window.event(QEvent(_UPDATE))


def _lay_out() -> None:
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
