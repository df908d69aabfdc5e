"""What happens to a creature if nothing is done."""

from woundbook_rules.base.clock import DAY, ROUND
from woundbook_rules.base.rolls import Roller
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Table
from woundbook_rules.engine.timeline import advance, next_event
from woundbook_rules.forecast.course import Course, alone
from woundbook_rules.state.game import Game


def next_due(game: Game) -> int | None:
    return next_event(Table(game, Roller(), journal=False))


def abilities_lost(case: Case) -> int:
    status = case.creature.status
    return sum(status.ability_damage.values()) + sum(status.ability_drain.values())


class Neglect(Course):
    """A plain wait, in seconds. The horizon outlasts the slowest decline below 0 hit points, a point a day."""

    horizon = 10 * DAY

    def __init__(self, case: Case) -> None:
        super().__init__(alone(case))
        self._damage = case.system.damage(case)
        self._lost = abilities_lost(case)

    def step(self, table: Table) -> None:
        due = next_event(table)
        advance(table, ROUND if due is None else max(0, due - table.now))

    def marks(self, case: Case) -> frozenset[str]:
        damage, living = case.system.damage(case), not case.dead
        flags = {
            "awake": case.awake,
            "past dying": not case.dying,
            "worse": damage > self._damage,
            "weakened": abilities_lost(case) > self._lost,
            "unhurt": living and not damage,
            "no nonlethal": living and not case.system.nonlethal(case),
        }
        return case.conditions | {mark for mark, holds in flags.items() if holds}

    def is_over(self, case: Case, reached: frozenset[str]) -> bool:
        return case.dead or (case.now > self.start.seconds and next_due(case.game) is None)

    def position(self, case: Case, before: int) -> int:
        return case.now - self.start.seconds
