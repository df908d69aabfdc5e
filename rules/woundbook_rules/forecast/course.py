"""A question about one creature's future: how to take a step, and what to look out for."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

import msgspec

from woundbook_rules.engine.being import Being
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game


def subject(game: Game) -> Being:
    """The one creature of a game made by `alone`."""
    return Being(game, game.creatures[0])


class Course(ABC):
    """Progress is measured from 0 up to `horizon`, in the course's own unit: seconds, days or hits."""

    horizon: int

    def __init__(self, start: Game) -> None:
        self.start = start

    @abstractmethod
    def step(self, table: Table) -> None:
        """Plays the real rules a little further."""

    @abstractmethod
    def marks(self, being: Being) -> frozenset[str]:
        """What holds of this state. The odds say when each mark first does."""

    @abstractmethod
    def is_over(self, being: Being, reached: frozenset[str]) -> bool: ...

    def position(self, being: Being, before: int) -> int:
        """How far along a state is, one step after `before`."""
        return before + 1

    def identity(self, being: Being) -> Hashable:
        """States with the same identity have the same future, and are merged."""
        creature = being.creature
        changing = (creature.health, creature.status, creature.dead, creature.temporary, creature.round_at)
        return being.now, msgspec.msgpack.encode(changing)
