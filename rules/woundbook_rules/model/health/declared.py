"""What a declared damage system remembers of a creature."""

from woundbook_rules.base.limits import Amount, Name, Seconds
from woundbook_rules.base.record import Record


class DeclaredHealth(Record, frozen=True, tag_field="system", tag="declared"):
    """`key` is the system's, and `harm` what each pool has lost or each count has reached.

    A running timer is known by its number: `due_at` is its next moment, and `times` how often it has come.
    `brought` are the effects that its bands have started, and `tended` holds through a day of care.
    """

    key: Name
    harm: dict[Name, Amount] = {}
    states: tuple[Name, ...] = ()
    due_at: dict[Name, Seconds] = {}
    times: dict[Name, Amount] = {}
    brought: tuple[Name, ...] = ()
    tended: bool = False
