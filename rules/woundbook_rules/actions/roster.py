"""Who is in the game."""

import re

from woundbook_rules.actions.base import Action
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_CREATURES, MAX_NAME
from woundbook_rules.base.text import fold
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.fight.state import without
from woundbook_rules.sheet.bare import with_figures
from woundbook_rules.sheet.build import Build
from woundbook_rules.sheet.status import Status
from woundbook_rules.state.creature import Creature, Side
from woundbook_rules.state.game import Game
from woundbook_rules.systems.registry import SYSTEMS


def free_name(game: Game, wanted: str, keeper: int | None = None) -> str:
    """A name already in use, other than by `keeper`, gets a number."""
    name = " ".join(wanted.split())
    if not fold(name):
        raise Refusal("A creature needs a name.")
    if len(name) > MAX_NAME - 10:
        raise Refusal(f"A name can have at most {MAX_NAME - 10} letters.")
    taken = {fold(creature.name) for creature in game.creatures if creature.id != keeper}
    if fold(name) not in taken:
        return name
    stem = re.sub(r" \d+$", "", name)
    folded = fold(stem)
    return next(f"{stem} {number}" for number in range(2, len(taken) + 3) if f"{folded} {number}" not in taken)


def add_creature(table: Table, name: str, build: Build, side: Side, status: Status | None = None) -> Patient:
    """Adds an unhurt creature and selects it."""
    game = table.game
    if len(game.creatures) >= MAX_CREATURES:
        raise Refusal(f"A game can hold at most {MAX_CREATURES:,} creatures.")
    creature = Creature(
        game.next_id, free_name(game, name), side, SYSTEMS[game.system].unhurt(), build, status or Status()
    )
    table.set_roster((*game.creatures, creature))
    table.update(next_id=creature.id + 1, selected=creature.id)
    patient = table.patient(creature.id)
    patient.log(f"{creature.name} joins {'the party' if side == 'party' else 'as a foe'}.")
    patient.settle(patient.snapshot())
    return patient


def remove_creatures(table: Table, ids: set[int]) -> None:
    game = table.game
    left = tuple(creature for creature in game.creatures if creature.id not in ids)
    table.set_roster(left)
    if game.selected in ids:
        table.update(selected=left[0].id if left else None)
    if game.fight:
        table.update(fight=without(game.fight, ids))


class AddCreature(Action, frozen=True):
    """Several `copies` are numbered from 1. A `remark` goes in the journal after them."""

    name: str
    build: Build
    side: Side = "party"
    copies: int = 1
    remark: str = ""

    def label(self, game: Game) -> str:
        return f"Add {self.name}" + (f" ×{self.copies}" if self.copies > 1 else "")

    def apply(self, table: Table) -> None:
        if not 1 <= self.copies <= MAX_CREATURES - len(table.game.creatures):
            raise Refusal(f"Add at least one; a game can hold at most {MAX_CREATURES:,} creatures.")
        for _ in range(self.copies):
            add_creature(table, f"{self.name} 1" if self.copies > 1 else self.name, self.build, self.side)
        if self.remark:
            table.log(self.remark)


class SetFigures(Action, frozen=True):
    """Changes bare figures, given as typed: `{"con": "14"}`."""

    target: int
    figures: dict[str, str]

    def label(self, game: Game) -> str:
        return f"Change {game.creature(self.target).name}’s figures"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        changes = ", ".join(f"{key} {value}" for key, value in self.figures.items())
        build = with_figures(patient.creature.build, self.figures, table.game.homebrew)
        patient.edit(f"{patient.name} now has {changes}.", build=build)


class Rename(Action, frozen=True):
    target: int
    name: str

    def label(self, game: Game) -> str:
        return f"Rename {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        old = patient.name
        patient.update(name=free_name(table.game, self.name, self.target))
        patient.log(f"{old} is now called {patient.name}.")


class ChangeSide(Action, frozen=True):
    target: int
    side: Side

    def label(self, game: Game) -> str:
        return "Change side"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        patient.update(side=self.side)
        patient.log(f"{patient.name} is now {'in the party' if self.side == 'party' else 'a foe'}.")


class MoveCreature(Action, frozen=True):
    """Up (−1) or down (+1) among those on its side."""

    target: int
    offset: int

    def label(self, game: Game) -> str:
        return f"Move {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        patient, creatures = table.patient(self.target), list(table.game.creatures)
        places = [place for place, other in enumerate(creatures) if other.side == patient.creature.side]
        wanted = places.index(patient.place) + self.offset
        if not 0 <= wanted < len(places):
            raise Refusal(f"{patient.name} is already {'first' if self.offset < 0 else 'last'}.")
        creatures.insert(places[wanted], creatures.pop(patient.place))
        table.set_roster(tuple(creatures))


class RemoveCreature(Action, frozen=True):
    target: int

    def label(self, game: Game) -> str:
        return f"Remove {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        patient.log(f"{patient.name} leaves the game.")
        remove_creatures(table, {self.target})
