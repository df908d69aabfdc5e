"""Shows the error log."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from woundbook_gui.storage.error_log import read_log
from woundbook_gui.storage.homes import log_file
from woundbook_gui.widgets.dialog import Dialog


def show_log(parent: QWidget) -> Dialog:
    dialog = Dialog(parent, "Error log", str(log_file()), "It stays on this computer.", size=(820, 520))
    view = QPlainTextEdit(read_log() or "No errors have been logged.", readOnly=True, tabChangesFocus=True)
    view.setAccessibleName("Error log")
    view.moveCursor(QTextCursor.MoveOperation.End)
    dialog.body.addWidget(view)
    dialog.add_button("Copy", lambda: QApplication.clipboard().setText(view.toPlainText()))
    dialog.add_button("Close", dialog.accept, primary=True)
    dialog.open()
    return dialog
