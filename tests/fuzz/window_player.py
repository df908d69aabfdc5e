"""The victim that `kills.py` starts: the real window, playing on or typing, and printing how far it has come."""

import argparse
import json
import random
import string
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.fuzz.kills import game_of, line_for, steps_in
from woundbook_gui.features.files.status import SaveStatus
from woundbook_gui.window.application import open_window
from woundbook_gui.window.main_window import MainWindow
from woundbook_gui.window.start import start


def play(path):
    """Prints the count of lines whenever the window shows Saved."""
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


def typing(window, chance, typed):
    """Presses a key at each step, here and there, and keeps `typed` up to date. It ends in a dialog."""
    page = window.desk.creature.show_tab("Notes")
    boxes = {
        "notes": page.notes.box,
        "languages": page.who.fields["languages"],
        "journal": window.desk.journal.note,
        "entry": window.toolbar.entry,
    }
    for place in [*chance.choices(list(boxes), k=chance.randint(0, 9)), "question"]:
        if place == "question":
            window.menus.by_id["solo.oracle"].trigger()
            boxes[place] = QApplication.activeModalWidget().question
        boxes[place].setFocus()
        for letter in chance.choices(string.ascii_letters, k=chance.randint(1, 12)):
            QTest.keyClicks(boxes[place], letter)
            typed[place] += letter
            yield
        if place == "journal" and chance.random() < 0.5:
            QTest.keyClick(boxes[place], Qt.Key.Key_Return)
            typed["entered"].append(typed[place])
            typed[place] = ""
            yield


def type_on(path, chance, conflict):
    """Prints all that has been typed after every key. When it runs out of keys the window is idle."""
    app = start(path)
    (window,) = (widget for widget in app.topLevelWidgets() if isinstance(widget, MainWindow))
    assert QTest.qWaitForWindowActive(window)
    typed = dict.fromkeys(("notes", "languages", "journal", "entry", "question"), "") | {"entered": []}
    for note in ("before", "after", "again"):
        QTest.keyClicks(window.desk.journal.note, f"{note}\r")
        typed["entered"].append(note)
        assert window.files.autosave.wait() == (not conflict or note == "before")
        if conflict and note == "before":
            path.write_bytes(game_of("Mira"))
    keys = typing(window, chance, typed)

    def press():
        for _ in keys:
            print(json.dumps(typed), flush=True)
            QTimer.singleShot(chance.choice((0, 2, 5, 25)), press)
            break

    QTimer.singleShot(0, press)
    app.exec()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--type", metavar="SEED")
    parser.add_argument("--conflict", action="store_true")
    given = parser.parse_args()
    if given.type:
        type_on(given.path, random.Random(given.type), given.conflict)
    else:
        play(given.path)
