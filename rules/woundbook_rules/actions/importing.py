"""Bringing creatures in from other people's files."""

from collections.abc import Iterable
from typing import NamedTuple

from woundbook_rules.actions.base import Action
from woundbook_rules.actions.homebrew import set_homebrew
from woundbook_rules.actions.roster import add_creatures
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.engine.table import Table
from woundbook_rules.formats.arrival import Arrival
from woundbook_rules.sheet.definitions import Definition, Homebrew
from woundbook_rules.sheet.library import TABLES, built_in, name_key
from woundbook_rules.state.game import Game


class Merged(NamedTuple):
    """`clashes` tells where the game and an arrival disagree about an entry."""

    homebrew: Homebrew
    clashes: list[str]


def merged(homebrew: Homebrew, arrivals: Iterable[Arrival]) -> Merged:
    """The game's own entry always stays. Gives `homebrew` itself if nothing is new."""
    clashes = []
    brought = [arrival.homebrew for arrival in arrivals if arrival.homebrew != Homebrew()]
    for kind, (table, noun) in TABLES.items():
        entries: list[Definition] = [entry for other in brought for entry in getattr(other, table)]
        if not entries:
            continue
        own: dict[str, Definition] = {name_key(entry.name): entry for entry in getattr(homebrew, table)}
        standard, count = {name_key(entry.name) for entry in built_in(kind)}, len(own)
        for entry in entries:
            key = name_key(entry.name)
            if key not in own and key in standard:
                clashes.append(f"Its own version of the {noun} {entry.name} will apply to everyone in this game.")
            if own.setdefault(key, entry) != entry:
                clashes.append(
                    f"This game has a different {noun} called {entry.name}, which is used in place of its own."
                )
        if len(own) > count:
            homebrew = replace(homebrew, **{table: tuple(own.values())})
    return Merged(homebrew, list(dict.fromkeys(clashes)))


class Import(Action, frozen=True):
    """Any number of creatures and their homebrew, as one undo step. The remarks go in the journal."""

    arrivals: tuple[Arrival, ...]

    def label(self, game: Game) -> str:
        return f"Import {self.arrivals[0].name if len(self.arrivals) == 1 else counted(len(self.arrivals), 'creature')}"

    def apply(self, table: Table) -> None:
        if (homebrew := merged(table.game.homebrew, self.arrivals).homebrew) is not table.game.homebrew:
            set_homebrew(table, homebrew)
        add_creatures(table, self.arrivals)
