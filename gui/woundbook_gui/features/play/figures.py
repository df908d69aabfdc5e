"""The row of large figures: armor class, initiative, the saves and speed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.theme import Tone
from woundbook_gui.kit.widgets.layouts import row
from woundbook_gui.kit.widgets.tile import FigureTile
from woundbook_gui.parts.sheet_parts import BY_HAND
from woundbook_gui.session.document import Document
from woundbook_rules.actions.checks import ROLLED, RollCheck
from woundbook_rules.base.text import number, signed
from woundbook_rules.content.targets import figure_name
from woundbook_rules.engine.being import Being

_HALVES = ({"ac": 4, "init": 3, "fort": 3}, {"ref": 3, "will": 3, "speed": 3})  # with their shares of the width


class FigureRow(QWidget):
    """A click rolls a figure, or opens one that is not rolled. `halves` can be stacked when room is short."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.tiles = {key: FigureTile(figure_name(key)) for half in _HALVES for key in half}
        for key, tile in self.tiles.items():
            tile.clicked.connect(partial(self._press, key))
        self.halves = row(
            *((row(*((self.tiles[key], share) for key, share in half.items())), sum(half.values())) for half in _HALVES)
        )
        self.setLayout(self.halves)

    def show_being(self, being: Being) -> None:
        sheet = being.sheet
        for key, tile in self.tiles.items():
            figure, usual = sheet.figure(key), sheet.at_rest.figure(key).total
            spell = signed if key in ROLLED else number
            notes = ["ft"] if key == "speed" else []
            if key == "ac":
                notes = [
                    f"touch {number(sheet.figure('touch').total)}",
                    f"flat {number(sheet.figure('flat_footed').total)}",
                ]
            elif figure.total != usual:
                notes.append(f"was {spell(usual)}")
            if figure.overridden:
                notes.insert(0, BY_HAND)
            tone: Tone = "danger" if figure.total < usual else "good" if figure.total > usual else "text"
            tile.set(spell(figure.total), ", ".join(notes), tone, figure)

    def _press(self, key: str) -> None:
        if key not in ROLLED:
            from woundbook_gui.parts.override import override_figure

            override_figure(self._document, self, key)
        elif being := self._document.selected:
            self._document.perform(RollCheck(being.id, key))
