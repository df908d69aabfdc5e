"""Starts the window."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from woundbook_gui import __version__
from woundbook_gui.document import Document
from woundbook_gui.files.errors import install_error_hook
from woundbook_gui.window import appearance
from woundbook_gui.window.main_window import MainWindow
from woundbook_resources import resource


class Application(QApplication):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def open_window(path: Path | None) -> MainWindow:
    """On that game, or else on the last one, or else on the welcome page."""
    appearance.dress()
    window = MainWindow(Document())
    install_error_hook(window)
    window.files.start(path)
    window.show()
    return window


def run(path: Path | None) -> int:
    gc.disable()  # all that a start makes is kept, so collecting would only cost time
    app = Application(sys.argv[:1])
    app.setApplicationName("Woundbook")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("woundbook")
    icon = QIcon()
    for size in (16, 32, 128):
        icon.addFile(str(resource("icons", f"woundbook-{size}.png")))
    app.setWindowIcon(icon)
    window = open_window(path)
    app.file_opened.connect(window.files.open)
    gc.freeze()
    gc.enable()
    return app.exec()
