"""Games that the system asks the window to open, which can happen at any moment."""

from pathlib import Path

from PySide6.QtCore import QObject, QThread, QTimer
from PySide6.QtWidgets import QApplication

from woundbook_gui.features.files.controller import Files
from woundbook_gui.features.files.notice import FileNotice

_LOOK_AGAIN_MS = 50


class Arrivals(QObject):
    """A dialog or menu is about the game that it was opened on, so another game waits until it has done its work."""

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self._files = files
        self._waiting: list[Path] = []
        self._again = QTimer(self, singleShot=True, interval=_LOOK_AGAIN_MS)
        self._again.timeout.connect(self._open_if_free)

    def take(self, path: Path) -> None:
        self._waiting.append(path)
        self._open_if_free()
        if self._waiting and self._files.notice is None:
            self._files.tell(FileNotice(f"“{path.stem}” will open when you have finished here."))

    def _open_if_free(self) -> None:
        while self._waiting and not _is_asking():
            self._files.open(self._waiting.pop(0))
        if self._waiting:
            self._again.start()


def _is_asking() -> bool:
    # A file chooser is hidden a moment before its own event loop returns the answer.
    nested = QThread.currentThread().loopLevel() > 1
    return nested or bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())
