"""Saying why the window did not open. Started from an icon, Woundbook has no terminal to say it in."""

import sys

from woundbook_gui.storage.homes import log_file

_TITLE = "Woundbook could not start"
_MB_ICONERROR = 0x10


def show_why(error: Exception) -> None:
    """Uses as little of the app as it can, since any part may be the one that failed."""
    text = f"{type(error).__name__}: {str(error)[:1000]}\n\nYour games are untouched. The details go to “{log_file()}”."
    if sys.platform == "win32":
        import ctypes

        ctypes.WinDLL("user32").MessageBoxW(None, text, _TITLE, _MB_ICONERROR)
    elif "PySide6.QtWidgets" in sys.modules:
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QApplication, QMessageBox

        if QApplication.instance():
            box = QMessageBox(QMessageBox.Icon.Critical, _TITLE, f"{_TITLE}.\n\n{text}")
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.exec()
