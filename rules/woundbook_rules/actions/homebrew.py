"""The game's own races, classes, skills, feats, items, spells, domains, effects and poisons."""

from collections.abc import Iterable

import msgspec

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.content.built_in import TABLES
from woundbook_rules.content.checking import Checker
from woundbook_rules.content.library import Library, library_of
from woundbook_rules.content.naming import name_key
from woundbook_rules.content.renaming import Renaming
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.table import Table
from woundbook_rules.model.definitions import (
    Definition,
)
from woundbook_rules.model.game import Game
from woundbook_rules.model.homebrew import Homebrew


def with_entries(homebrew: Homebrew, entries: Iterable[Definition]) -> Homebrew:
    """Each takes the place of one of its kind and name."""
    for entry in entries:
        homebrew = _without(homebrew, type(entry), entry.name)
        field = TABLES[type(entry)][0]
        homebrew = replace(homebrew, **{field: (*getattr(homebrew, field), entry)})
    return homebrew


def _without(homebrew: Homebrew, kind: type[Definition], name: str) -> Homebrew:
    field = TABLES[kind][0]
    kept = tuple(entry for entry in getattr(homebrew, field) if name_key(entry.name) != name_key(name))
    return replace(homebrew, **{field: kept})


def set_homebrew(table: Table, homebrew: Homebrew) -> None:
    """Any sheet may change with it, so each damage system draws the consequences."""
    before = [(actor, actor.snapshot()) for actor in table.actors()]
    for actor, _ in before:
        actor.remember_state()
    table.update(homebrew=homebrew)
    for actor, being in before:
        actor.settle(being)


def _check(entry: Definition, library: Library) -> None:
    """Refuses figures out of range, and rules that could not work."""
    try:
        msgspec.convert(msgspec.to_builtins(entry), type(entry))
    except msgspec.ValidationError as error:
        field = str(error).rpartition(".")[2].strip("`").replace("_", " ")
        raise Refusal(f"{entry.name} cannot have that as its {field}.") from None
    Checker(library).entry(entry)


class SaveHomebrew(Action, frozen=True):
    """Adds an entry, or changes the one that was called `was`. A new name is carried to the sheets that use it."""

    entry: Definition
    was: str = ""

    def label(self, game: Game) -> str:
        return f"Homebrew {self.entry.name}"

    def apply(self, table: Table) -> None:
        entry = replace(self.entry, name=" ".join(self.entry.name.split()))
        kind, old = type(entry), table.game.homebrew
        noun, catalog = TABLES[kind][1], library_of(old).catalog(kind)
        if not entry.name:
            raise Refusal(f"The {noun} needs a name.")
        if name_key(entry.name) != name_key(self.was) and catalog.is_homebrew(entry.name):
            raise Refusal(f"There is already a homebrew {noun} called {entry.name}.")
        homebrew = with_entries(_without(old, kind, self.was), (entry,))
        _check(entry, library_of(homebrew))
        if self.was and self.was != entry.name and catalog.is_homebrew(self.was):
            renaming = Renaming(kind, self.was, entry.name)
            # Under both names for a moment, so that no sheet is ever without it.
            table.update(homebrew=with_entries(old, (replace(catalog.require(self.was), name=entry.name),)))
            for actor in table.actors():
                actor.update(build=renaming.build(actor.creature.build), status=renaming.status(actor.creature.status))
            homebrew = renaming.homebrew(homebrew)
        table.log(f"The homebrew {noun} {entry.name} is {'changed' if self.was else 'added'}.")
        set_homebrew(table, homebrew)


def users_of(game: Game, kind: type[Definition], name: str) -> list[str]:
    """The names of the creatures whose sheets name this entry."""
    renaming = Renaming(kind, name, "\0")
    return [
        creature.name
        for creature in game.creatures
        if (renaming.build(creature.build), renaming.status(creature.status)) != (creature.build, creature.status)
    ]


class DeleteHomebrew(Action, frozen=True):
    """Refused while a sheet uses it, unless a built-in entry of its name takes over."""

    kind: type[Definition]
    name: str

    def label(self, game: Game) -> str:
        return f"Delete {self.name}"

    def apply(self, table: Table) -> None:
        homebrew, noun = _without(table.game.homebrew, self.kind, self.name), TABLES[self.kind][1]
        if homebrew == table.game.homebrew:
            raise Refusal(f"There is no homebrew {noun} called {self.name}.")
        users = users_of(table.game, self.kind, self.name)
        if users and not library_of(homebrew).catalog(self.kind).find(self.name):
            raise Refusal(f"{self.name} is in use by {listed(users[:10])}. Take it off their sheets first.")
        table.log(f"The homebrew {noun} {self.name} is deleted.")
        set_homebrew(table, homebrew)
