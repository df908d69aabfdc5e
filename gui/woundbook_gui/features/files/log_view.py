"""Shows the error log, or another of the app's own text files."""

from pathlib import Path

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.storage.error_log import read_log
from woundbook_gui.storage.homes import log_file


def show_log(parent: QWidget) -> Dialog:
    text = read_log() or "No errors have been logged."
    return show_file(parent, "Error log", log_file(), text, "It stays on this computer.")


def show_file(parent: QWidget, title: str, path: Path, text: str, note: str) -> Dialog:
    dialog = Dialog(parent, title, str(path), note, size=(820, 520))
    view = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    view.setAccessibleName(title)
    view.moveCursor(QTextCursor.MoveOperation.End)
    dialog.body.addWidget(view)
    dialog.add_button(
        "Copy", lambda: QApplication.clipboard().setText(view.textCursor().selection().toPlainText() or text)
    )
    dialog.add_button("Close", dialog.accept, primary=True)
    dialog.open()
    return dialog
