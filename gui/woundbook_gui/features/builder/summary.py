"""The figures of a draft, live, with what has changed and what is still to choose."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QGridLayout, QWidget

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.theme import Tone, px
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.labels import ElidedLabel
from woundbook_gui.kit.widgets.layouts import STRETCH, column
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.kit.widgets.tile import FigureTile
from woundbook_gui.parts.to_do import to_do_cell
from woundbook_rules.base.text import number, signed
from woundbook_rules.building.measures import decimal_text
from woundbook_rules.building.todo import ToDo, to_do
from woundbook_rules.model.basics import ABILITIES, Ability
from woundbook_rules.sheet.attacks import Attack
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.spell_lists import level_name

_TILES: dict[str, tuple[str, Callable[[int], str]]] = {
    "hp_max": ("Hit points", number),
    "ac": ("AC", number),
    "bab": ("Base attack", signed),
    "fort": ("Fortitude", signed),
    "ref": ("Reflex", signed),
    "will": ("Will", signed),
}
_ACROSS = 3
_MOST_ATTACKS = 2


class Summary(QWidget):
    """With a sheet from `before`, it marks what differs. `go` gets the page of a line of the things to do."""

    def __init__(self, before: Sheet | None, go: Callable[[str], object]) -> None:
        super().__init__()
        self._before = before
        self.who = ElidedLabel(role="heading")
        scores: list[Column[Sheet]] = [self._score_column(ability) for ability in ABILITIES]
        self.scores = TableView("Scores", scores, lambda _: 0, fit=True)
        self.tiles = {key: FigureTile(title) for key, (title, _) in _TILES.items()}
        grid = QGridLayout()
        grid.setSpacing(px(6))
        for at, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(at, _ACROSS))
            grid.setColumnStretch(at % _ACROSS, 1)
        attacks: list[Column[Attack]] = [
            Column("", lambda attack: attack.name, stretch=1, name="Weapon"),
            Column("", lambda attack: Cell(attack.bonus_text, bold=True, tip=attack.figure), name="Attack"),
            Column("", lambda attack: Cell(attack.damage_text, tip=attack.damage_figure), name="Damage"),
        ]
        self.attacks = TableView("Attacks", attacks, lambda attack: attack.id, fit=True)
        self.changes = Chips("What changes")
        self._changes_card = Card("What changes" if before else "Comes with", self.changes)
        line: Column[ToDo] = Column("", to_do_cell, press=lambda entry: go(entry.page), stretch=1, name="To do")
        self.to_do = TableView(
            "Still to choose", [line], lambda entry: entry.text, fit=True, empty="Nothing. Ready to play."
        )
        who = Card("", self.who, self.scores, self.attacks)
        who.body.setSpacing(px(2))
        self.setLayout(column(who, grid, Card("Still to choose", self.to_do), self._changes_card, STRETCH, spacing=6))

    def show_sheet(self, sheet: Sheet) -> None:
        self.who.set(sheet.summary)
        self.scores.set_rows([sheet])
        for key, tile in self.tiles.items():
            figure, spell = sheet.figure(key), _TILES[key][1]
            was = self._before.figure(key).total if self._before else figure.total
            tile.set(
                spell(figure.total), f"was {spell(was)}" * (was != figure.total), _tone(figure.total - was), figure
            )
        self.attacks.set_rows(sheet.attacks[:_MOST_ATTACKS])
        traits = (Chip(name, tip=text) for name, text in _traits(sheet).items())
        self.changes.set(_changes(self._before, sheet) if self._before else traits)
        self._changes_card.setVisible(bool(self.changes.chips))
        self.to_do.set_rows(to_do(sheet))

    def _score_column(self, ability: Ability) -> Column[Sheet]:
        def cell(sheet: Sheet) -> Cell:
            score, was = sheet.score(ability), (self._before or sheet).score(ability)
            text = "—" if score is None else str(score)
            return Cell(text, _tone((score or 0) - (was or 0)), bold=True, tip=sheet.figure(ability))

        return Column(ability.capitalize(), cell, stretch=1)


def _tone(change: float) -> Tone:
    return "good" if change > 0 else "danger" if change < 0 else "text"


def _counts(sheet: Sheet, several: bool) -> dict[str, float]:
    counts: dict[str, float] = {ability.capitalize(): sheet.score(ability) or 0 for ability in ABILITIES}
    counts |= {"Speed": sheet.figure("speed").total} | {use.name: use.total for use in sheet.uses}
    for caster in sheet.casters:
        whose = f"{caster.name} " if several else ""
        counts[f"{whose}caster level".capitalize()] = caster.caster_level.total
        counts |= {f"{whose}{level_name(slot.level)} slots": slot.total for slot in caster.slots}
    return counts | {skill.name: skill.ranks for skill in sheet.skills}


def _traits(sheet: Sheet) -> dict[str, str]:
    features = {
        row.title: row.feature.text for row in sheet.features if not (row.feature.bonus_feats or row.feature.feats)
    }
    return features | {row.title: row.definition.text if row.definition else "" for row in sheet.feats}


def _changes(before: Sheet, after: Sheet) -> Iterator[Chip]:
    several = len({caster.name for caster in (*before.casters, *after.casters)}) > 1
    old, new = _counts(before, several), _counts(after, several)
    for name in old | new:
        if (was := old.get(name, 0)) != (now := new.get(name, 0)):
            yield Chip(f"{name} {decimal_text(was)} → {decimal_text(now)}", _tone(now - was))
    had, has = _traits(before), _traits(after)
    yield from (Chip(f"+ {name}", "good", text) for name, text in has.items() if name not in had)
    yield from (Chip(f"− {name}", "danger", text) for name, text in had.items() if name not in has)
