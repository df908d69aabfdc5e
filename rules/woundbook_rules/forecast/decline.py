"""When a creature that is left alone starts dying, for lists with no time for a whole outlook."""

from woundbook_rules.base.clock import DAY
from woundbook_rules.base.record import Record
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.base.work import Work
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.table import Table
from woundbook_rules.play.alone import alone
from woundbook_rules.play.timeline import advance, next_event

_MOST_EVENTS = 1_500
"""More than a day of minutes, but not the endless rounds of someone who stands in smoke."""


class Fall(Record, frozen=True):
    at: int
    outright: bool  # dead, with no time spent dying


def fall_of(being: Being) -> Work[Fall | None]:
    """The moment, if it comes within a day even with the best of dice."""
    table = Table(alone(being, "party"), FixedLuck(good=True), journal=False)
    for _ in range(_MOST_EVENTS):
        if table.halted or (due := next_event(table)) is None or due > being.now + DAY:
            break
        advance(table, max(0, due - table.now))
        yield
    return Fall(table.now, table.actor(being.id).dead) if table.halted else None
