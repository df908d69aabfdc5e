"""Starts the window, as quickly as it can."""

import builtins
import gc
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from woundbook_gui.window.application import Application


def run(path: Path | None) -> int:
    try:
        application = start(path)
    except Exception as error:
        from woundbook_gui.failed_start import show_why

        show_why(error)
        raise
    return application.exec()


def start(path: Path | None) -> "Application":
    gc.disable()  # all that a start makes is kept, so collecting would only cost time
    load_qt(widgets=True)
    from woundbook_gui.window.application import Application

    application = Application(path)
    gc.freeze()
    gc.enable()
    return application


def load_qt(*, widgets: bool) -> None:
    """PySide hooks every later import to read its source, for `from __feature__`, which is not used here."""
    plain_import = builtins.__import__
    import PySide6.QtGui

    if widgets:
        import PySide6.QtWidgets  # noqa: F401
    builtins.__import__ = plain_import
