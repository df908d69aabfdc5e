"""A question about one creature's future: how to take a step, and what to look out for."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

import msgspec

from woundbook_rules.base.record import replace
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Table
from woundbook_rules.state.creature import Side
from woundbook_rules.state.game import Game


def alone(case: Case, side: Side = "foe") -> Game:
    """The game with nobody else in it. Time does not halt for a foe."""
    return replace(case.game, creatures=(replace(case.creature, side=side),), selected=None, next_id=0, fight=None)


def subject(game: Game) -> Case:
    """The one creature of a game made by `alone`."""
    return Case(game, game.creatures[0])


class Course(ABC):
    """Progress is measured from 0 up to `horizon`, in the course's own unit: seconds, days or hits."""

    horizon: int

    def __init__(self, start: Game) -> None:
        self.start = start

    @abstractmethod
    def step(self, table: Table) -> None:
        """Plays the real rules a little further."""

    @abstractmethod
    def marks(self, case: Case) -> frozenset[str]:
        """What holds of this state. The odds say when each mark first does."""

    @abstractmethod
    def is_over(self, case: Case, reached: frozenset[str]) -> bool: ...

    def position(self, case: Case, before: int) -> int:
        """How far along a state is, one step after `before`."""
        return before + 1

    def identity(self, case: Case) -> Hashable:
        """States with the same identity have the same future, and are merged."""
        creature = case.creature
        changing = (creature.health, creature.status, creature.dead, creature.temporary, creature.round_at)
        return case.now, msgspec.msgpack.encode(changing)
