"""The victim that `kills.py` starts: the real window, playing on, and printing its progress whenever it shows Saved."""

import random
import sys
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.fuzz.kills import line_for, steps_in
from woundbook_gui.files.status import SaveStatus
from woundbook_gui.window.application import open_window


def main(path):
    app, window = QApplication(), open_window(path)
    assert window.files.path == path, window.files.notice
    entry, label = window.toolbar.entry, window.findChild(SaveStatus)
    steps = steps_in(window.document.history)

    def play_on():
        nonlocal steps
        entry.setText(line_for(steps))
        steps += 1
        QTest.keyClick(entry, Qt.Key.Key_Return)
        QTimer.singleShot(random.choice((0, 0, 5, 15)), play_on)

    window.files.changed.connect(lambda: label.text() == "Saved" and print(steps, flush=True))
    QTimer.singleShot(0, play_on)
    app.exec()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
