"""Lets text and files be dropped on a window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class Drops(QObject):
    """`take` gets the text and the files, once the program they were dragged from is free again."""

    def __init__(self, window: QWidget, take: Callable[[str, Sequence[Path]], object]) -> None:
        super().__init__(window)
        self._take = take
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not any(contents := offered(event.mimeData())):
            return False
        # A move would make the other program delete what was dragged.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: self._take(*contents))
        return True


def offered(data: QMimeData | None) -> tuple[str, list[Path]]:
    """The text, or else the files, of a paste or a drop."""
    if data is None:
        return "", []
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    return "" if paths else data.text(), paths
