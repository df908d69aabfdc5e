"""The building dialogs: opening within 100 ms, and a change to a draft, suggestions and repaint included."""

from itertools import cycle

import pytest
from PySide6.QtWidgets import QApplication

from woundbook_gui.features.builder.new_character import NewCharacterDialog


def test_opening(benchmark, make_window):
    window = make_window()

    def open_and_close():
        box = NewCharacterDialog(window.document, window)
        box.open()
        QApplication.processEvents()
        box.reject()

    benchmark.pedantic(open_and_close, rounds=10)


@pytest.mark.parametrize("name", ["Fighter", "Wizard"])
@pytest.mark.parametrize("level", [1, 20])
def test_changing_the_race(benchmark, make_window, name, level):
    window, races = make_window(), cycle(("Dwarf", "Elf", "Human"))
    box = NewCharacterDialog(window.document, window)
    box.open()
    box.draft.set_class(name)
    box.draft.set_starting_level(level)

    def change():
        box.draft.set_race(next(races))
        QApplication.processEvents()

    benchmark.pedantic(change, rounds=30, warmup_rounds=3)
