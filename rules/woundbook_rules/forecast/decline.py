"""When a creature that is left alone starts dying, for lists with no time for a whole outlook."""

from woundbook_rules.base.clock import DAY, HOUR
from woundbook_rules.base.record import Record
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.base.work import Work
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.table import Table
from woundbook_rules.play.alone import alone
from woundbook_rules.play.timeline import advance


class Fall(Record, frozen=True):
    at: int
    outright: bool  # dead, with no time spent dying


def fall_of(being: Being) -> Work[Fall | None]:
    """The moment, if it comes within a day even with the best of dice."""
    table = Table(alone(being, "party"), FixedLuck(good=True), journal=False)
    while not table.halted and table.now < being.now + DAY:
        advance(table, HOUR)
        yield
    return Fall(table.now, table.actor(being.id).dead) if table.halted else None
