"""A game from someone else, with markup wherever a user can write, shown on every tab."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QWidget

from tests.support.gui import dialog, press, words
from tests.support.saving import play
from woundbook_gui.window.tabs import TABS

MARKUP = "<b>x</b> & <img src=a>"
SAMPLES = Path(__file__).parents[3] / "saves" / "format-1"
USERS_WORDS = (
    "Osric|Wren|Goblin|Kestrel|Brenna|Sanity|an arrow|Marshfolk|Hedge knight|Fen lore|Wary|Eel spear|Reed coat|Bite|"
    "Lucky stone|Poultice|Barkhide|Spurred on|Second wind|Bog venom|A blessing|when it runs|From the mill race|hymn"
)


def with_markup(system):
    text = (SAMPLES / f"{system}.woundbook").read_text(encoding="utf-8")
    return re.sub(USERS_WORDS, lambda found: f"{MARKUP} {found[0]}", text).encode()


def misread_in(window):
    """Each place where Qt would take the text for markup, or its `&` for a shortcut."""
    for widget in window.findChildren(QWidget):
        tips = [widget.toolTip()]
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            columns = range(model.columnCount() if hasattr(widget, "horizontalHeader") else 1)
            cells = (model.index(row, column) for row in range(model.rowCount()) for column in columns)
            tips += (cell.data(Qt.ItemDataRole.ToolTipRole) or "" for cell in cells)
        yield from (tip for tip in tips if "<img" in tip)
        if isinstance(widget, QLabel) and "<img" in widget.text() and widget.textFormat() != Qt.TextFormat.PlainText:
            yield widget.text()
        if isinstance(widget, QAbstractButton) and " & <img" in widget.text():
            yield widget.text()


@pytest.mark.parametrize("system", ["wounds", "save"])
def test_markup_shows_letter_for_letter(make_window, system):
    window = make_window()
    window.files.open_copy(with_markup(system), MARKUP)
    play(window, f"note {MARKUP}")
    for creature in window.document.game.party:
        window.document.select(creature.id)
        for _ in TABS:
            press("Ctrl+PgDown")
            assert creature.name in words(window)
            assert list(misread_in(window)) == []
    window.menus.by_id["file.restore"].trigger()
    assert MARKUP in words(dialog())
    assert list(misread_in(window)) == []
