"""Driving a window that has a file."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.gui import click, enter, named
from woundbook_gui.features.files.status import FileBanner, SaveStatus
from woundbook_gui.storage.store import read_game


def play(window, *lines):
    """Types each line into quick entry, and waits for the disk."""
    for line in lines:
        enter(line, named(window, "Quick entry", QLineEdit))
    return status(window)


def status(window):
    window.files.autosave.wait()
    QApplication.processEvents()
    return window.findChild(SaveStatus).text()


def banner(window):
    """What it says, or nothing while it is hidden."""
    status(window)
    strip = window.findChild(FileBanner)
    return strip.text.text() if strip.isVisible() else ""


def remedy(window, label):
    click(window.findChild(FileBanner), label)
    return status(window)


def damage_in(path):
    return read_game(path).game.creatures[0].health.damage


def answer(*steps):
    """Answers the blocking dialogs that are about to open: a button's text, or a path for a file dialog."""

    def give():
        front, step = QApplication.activeModalWidget(), steps[0]
        if front is None:
            return answer(*steps)
        try:
            if isinstance(step, str):
                click(front, step)
            else:
                front.setFocus()  # The name is only filled in while it is not being typed.
                front.selectFile(str(step))
                front.accept()
        finally:
            front.close()
        return answer(*steps[1:])

    if steps:
        QTimer.singleShot(5, give)
