"""The application object, and the window that it opens."""

import gc
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from woundbook_gui import __version__
from woundbook_gui.document import Document
from woundbook_gui.files.errors import install_error_hook
from woundbook_gui.slices import Slices
from woundbook_gui.theme.look import QT_ARGUMENTS, applying_look
from woundbook_gui.window import appearance
from woundbook_gui.window.main_window import MainWindow
from woundbook_gui.window.warm_up import warm_up


def open_window(path: Path | None) -> MainWindow:
    """On that game, or else on the last one, or else on the welcome page."""
    with applying_look(appearance.scheme(), appearance.zoom() / 100):
        window = MainWindow(Document())
        install_error_hook(window)
        window.files.start(path)
        window.prepare()
    window.show()
    return window


class Application(QApplication):
    def __init__(self, path: Path | None) -> None:
        super().__init__(QT_ARGUMENTS)
        self.setApplicationName("Woundbook")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("woundbook")
        self._window = open_window(path)
        # Unless they are frozen, a full collection walks all the loaded modules in the middle of some frame.
        self._warming: Slices[None] = Slices(self, lambda _: gc.freeze())
        self._warming.start(warm_up(self._window.toolbar.entry))

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self._window.files.open(Path(event.file()))
            return True
        return super().event(event)
