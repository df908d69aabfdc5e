"""Working the building and homebrew dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.support.gui import activate, dialog, enter, named, press, texts, type_text


def opened(window, keys):
    activate(window)
    press(keys)
    dialog().resize(1140, 660)  # the screen of the tests is smaller than any laptop's
    return dialog()


def turn_to(tabs, title):
    at = next(at for at in range(tabs.count()) if tabs.tabText(at) == title and tabs.isTabVisible(at))
    activate(tabs)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(at).center())
    assert tabs.currentIndex() == at


def step(box, title):
    turn_to(box.tabs, title)
    return box.step


def steps(box):
    return [box.tabs.tabText(at) for at in range(box.tabs.count()) if box.tabs.isTabVisible(at)]


def name_from_list(name):
    """Answers the searchable list that has just opened, and returns the dialog beneath it."""
    enter(name, dialog().picker.search)
    return dialog()


def fill(box, **fields):
    """`fill(box, Speed_in_feet="40")`."""
    for name, text in fields.items():
        type_text(text, named(box, name.replace("_", " "), QLineEdit))


def figures(box):
    return {key: tile.value for key, tile in box.summary.tiles.items()}


def scores(box):
    return [int(text) for text in texts(box.summary.scores)[0]]


def still_to_choose(box):
    return [row[0] for row in texts(box.summary.to_do)]


def changes(box):
    return [chip.text for chip in box.summary.changes.chips]
