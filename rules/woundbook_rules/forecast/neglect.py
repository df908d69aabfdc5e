"""What happens to a creature if nothing is done."""

from woundbook_rules.base.clock import DAY, ROUND
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.table import Table
from woundbook_rules.forecast.course import Course
from woundbook_rules.play.alone import abilities_lost, alone, next_due
from woundbook_rules.play.timeline import advance, next_event


class Neglect(Course):
    """A plain wait, in seconds. The horizon outlasts the slowest decline below 0 hit points, a point a day."""

    horizon = 10 * DAY

    def __init__(self, being: Being) -> None:
        super().__init__(alone(being))
        self._damage = being.system.damage(being)
        self._nonlethal = being.nonlethal_points
        self._lost = abilities_lost(being)

    def step(self, table: Table) -> None:
        due = next_event(table)
        advance(table, ROUND if due is None else max(0, due - table.now))

    def marks(self, being: Being) -> frozenset[str]:
        damage, living = being.system.damage(being), not being.dead
        flags = {
            "awake": being.awake,
            "past dying": not being.dying,
            "worse": damage > self._damage,
            "weakened": abilities_lost(being) > self._lost,
            "worn": being.nonlethal_points > self._nonlethal,
            "unhurt": living and not damage,
            "no nonlethal": living and not being.nonlethal_points,
        }
        return being.conditions | {mark for mark, holds in flags.items() if holds}

    def is_over(self, being: Being, reached: frozenset[str]) -> bool:
        return being.dead or (being.now > self.start.seconds and next_due(being.game) is None)

    def position(self, being: Being, before: int) -> int:
        return being.now - self.start.seconds
