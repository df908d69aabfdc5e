"""One creature as it would be added: its figures, and what was assumed or not understood."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from woundbook_gui.theme import px
from woundbook_gui.widgets.card import Card
from woundbook_gui.widgets.labels import ElidedLabel, Label
from woundbook_gui.widgets.layouts import STRETCH, column, row
from woundbook_gui.widgets.tile import FigureTile
from woundbook_rules.formats.arrival import Arrival
from woundbook_rules.formats.statblock.writer import stat_lines
from woundbook_rules.sheet.definitions import Homebrew
from woundbook_rules.sheet.sheet import sheet_of
from woundbook_rules.text import number, signed

_TILES = {"hp_max": "HP", "ac": "AC", "init": "Init", "fort": "Fort", "ref": "Ref", "will": "Will"}
_ON_TILES = ("Initiative", "Saves")
_LONGEST_VALUE = 1_500


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = ElidedLabel(role="title")
        self.summary = ElidedLabel(tone="muted")
        self.tiles = {key: FigureTile(title) for key, title in _TILES.items()}
        self.remarks = Label(wrap=True)
        self.doubts = Card("Assumed or not understood", self.remarks)
        self.doubts.title.set(self.doubts.title.text(), "warning")
        self._lines: list[tuple[Label, Label]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(px(14))
        self._grid.setVerticalSpacing(px(5))
        self._grid.setColumnStretch(1, 1)
        heading = row(self.name, (self.summary, 1))
        self.setLayout(column(heading, row(*self.tiles.values()), self.doubts, Card("Understood", self._grid), STRETCH))

    def show_arrival(self, arrival: Arrival, homebrew: Homebrew, clashes: Sequence[str]) -> None:
        """`homebrew` is the game's with the arrival's merged in."""
        sheet = sheet_of(arrival.build, arrival.status, homebrew)
        self.name.set(arrival.name)
        self.summary.set(sheet.summary)
        for key, tile in self.tiles.items():
            figure = sheet.figure(key)
            tile.set((number if key in ("hp_max", "ac") else signed)(figure.total), tip=figure)
        remarks = (*arrival.remarks, *clashes)
        self.remarks.set("\n".join(f"•  {remark}" for remark in remarks))
        self.doubts.setVisible(bool(remarks))
        self._show_lines([line for line in stat_lines(arrival.build, homebrew) if line[0] not in _ON_TILES])

    def _show_lines(self, lines: list[tuple[str, str]]) -> None:
        while len(self._lines) < len(lines):
            pair = Label(tone="muted"), Label(wrap=True)
            for place, label in enumerate(pair):
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
                self._grid.addWidget(label, len(self._lines), place)
            pair[1].setMinimumWidth(px(100))
            self._lines.append(pair)
        for place, (title, value) in enumerate(self._lines):
            name, text = lines[place] if place < len(lines) else ("", "")
            title.set(name)
            value.set(text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…")
            title.setVisible(bool(name))
            value.setVisible(bool(name))
