"""The six ability scores, and the tiles of the figures that follow from them."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.kit.widgets.tile import FigureTile
from woundbook_gui.parts.override import figure_text, override_figure
from woundbook_gui.parts.sheet_parts import BY_HAND, SheetCard, figure_cell, figure_tone
from woundbook_gui.session.document import Document
from woundbook_rules.actions.building import ChangeScore, SetScore
from woundbook_rules.actions.checks import RollCheck
from woundbook_rules.actions.damage import HarmAbility
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import signed
from woundbook_rules.building.measures import parse_change, parse_tally
from woundbook_rules.content.targets import figure_name
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import ABILITIES, ABILITY_NAMES, MAX_SCORE, Ability
from woundbook_rules.sheet.bare import parse_score
from woundbook_rules.sheet.figures import DEFAULT_SCORE, iteratives
from woundbook_rules.sheet.sheet import Sheet

_TILES = (
    ("hp_max", "init", "speed"),
    ("ac", "touch", "flat_footed"),
    ("fort", "ref", "will"),
    ("bab", "grapple", "sr"),
)
_SHORT_TITLES = {"touch": "Touch", "flat_footed": "Flat-footed", "sr": "Spell resist"}


class ScoresCard(SheetCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Abilities")
        columns: list[Column[Ability]] = [
            Column("Ability", ABILITY_NAMES.__getitem__, stretch=1),
            Column("Score", self._score, press=partial(override_figure, document, self)),
            Column("Check", self._check, "button", press=self._roll),
            Column("Base", self._base, "field", edit=self._set_base),
            Column("Damage", partial(self._loss, False), "field", edit=partial(self._set_loss, False)),
            Column("Drain", partial(self._loss, True), "field", edit=partial(self._set_loss, True)),
        ]
        self.table = TableView("Ability scores", columns, str, fit=True)
        self.body.addWidget(self.table)

    def refresh(self, being: Being) -> None:
        self.table.set_rows(ABILITIES)

    def _score(self, ability: Ability) -> Cell:
        sheet = self.being.body
        if (score := sheet.score(ability)) is None:
            return Cell("—", bold=True, tip="No score: its modifier is +0.", enabled=False)
        cell = figure_cell(sheet.figure(ability), str(score), signed(sheet.modifier(ability)))
        usual = sheet.at_rest.score(ability) or 0
        return cell if score == usual else replace(cell, tone="danger" if score < usual else "good")

    def _check(self, ability: Ability) -> Cell:
        figure = self.being.sheet.figure(f"check:{ability}")
        return figure_cell(figure, signed(figure.total))

    def _roll(self, ability: Ability) -> None:
        self.document.perform(RollCheck(self.being.id, ability))

    def _base(self, ability: Ability) -> Cell:
        base = self.being.creature.build.scores.get(ability, DEFAULT_SCORE)
        return Cell("—" if base is None else str(base), tip="Before race, levels and magic. Type - for no score.")

    def _set_base(self, ability: Ability, text: str) -> None:
        if (change := parse_change(text, "A change", MAX_SCORE)) is None:
            self.document.submit(SetScore(self.being.id, ability, parse_score(text, ABILITY_NAMES[ability])))
        else:
            self.document.submit(ChangeScore(self.being.id, ability, change))

    def _lost(self, drain: bool, ability: Ability) -> int:
        return self.being.creature.status.lost(drain=drain).get(ability, 0)

    def _loss(self, drain: bool, ability: Ability) -> Cell:
        lost = self._lost(drain, ability)
        return Cell(str(lost or ""), "danger", bold=True, enabled=self.being.body.score(ability) is not None)

    def _set_loss(self, drain: bool, ability: Ability, text: str) -> None:
        lost = parse_tally(text, "The points lost", self._lost(drain, ability), MAX_SCORE)
        if change := lost - self._lost(drain, ability):
            self.document.submit(HarmAbility(self.being.id, ability, Dice.flat(abs(change)), drain, restore=change < 0))


class FigureTiles(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.tiles: dict[str, FigureTile] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(6))
        for line, keys in enumerate(_TILES):
            for place, key in enumerate(keys):
                tile = self.tiles[key] = FigureTile(_SHORT_TITLES.get(key) or figure_name(key))
                tile.clicked.connect(lambda _=False, key=key: override_figure(document, self, key))
                grid.addWidget(tile, line, place)
                grid.setColumnStretch(place, 1)

    def refresh(self, sheet: Sheet) -> None:
        for key, tile in self.tiles.items():
            figure = sheet.figure(key)
            text = "—" if key == "sr" and not figure.total else figure_text(key, figure.total)
            tile.set(text, _note(sheet, key), figure_tone(figure), figure)


def _note(sheet: Sheet, key: str) -> str:
    figure = sheet.figure(key)
    if figure.overridden:
        return BY_HAND
    if figure.wound_penalty:
        return f"was {signed(figure.total - figure.wound_penalty)}"
    if key == "bab" and (count := iteratives(figure.total)) > 1:
        return f"{count} attacks"
    return {"speed": "ft", "hp_max": "at most"}.get(key, "")
