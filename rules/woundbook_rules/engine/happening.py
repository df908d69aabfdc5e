"""A trigger that has been set off, and waits its turn to be played."""

from woundbook_rules.base.record import Record
from woundbook_rules.sheet.pool import Grant


class Happening(Record, frozen=True):
    """`script` is the rule of `creature`'s `grant`. `chain` counts the triggers that led to this one."""

    event: str
    creature: int
    script: str
    grant: Grant
    chain: int
    other: int | None = None
    facts: frozenset[str] = frozenset()
    values: dict[str, int] = {}
