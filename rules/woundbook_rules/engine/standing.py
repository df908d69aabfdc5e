"""A creature's injuries as plain data, the same in shape for every system."""

from enum import IntEnum

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record


class Severity(IntEnum):
    UNHURT = 0
    SLIGHT = 1
    HURT = 2
    BAD = 3
    GRAVE = 4
    DOWN = 5
    DEAD = 6


class Standing(Record, frozen=True):
    """`title` is "Wounded −4", `short` is "−4" and `detail` is "15 of 48 points · 4 more reach −8".

    `remaining` runs from 1, unhurt, to 0. `follows` says what the state forbids or costs, and `coming` what time
    will do to it next.
    """

    title: str
    short: str
    detail: str
    severity: Severity
    remaining: float
    follows: str = ""
    coming: str = ""


class Ailment(Record, frozen=True):
    """A harm that is not damage. `title` is "Weakened" and `words` is "Str 6 of 10", of which 0.6 is `remaining`."""

    key: str
    title: str
    words: str
    severity: Severity
    remaining: float = 1


class Band(Record, frozen=True):
    """A named range of damage, from `least` to `most`: a level of a gauge, or a stripe of a chart."""

    name: str
    short: str
    least: int
    most: int
    severity: Severity


class Thresholds(Record, frozen=True):
    """The least damage at which a creature is hindered, drops and dies."""

    hindered: int
    drops: int
    dies: int


class HandField(Record, frozen=True):
    """Something that can be set by hand: a switch when `value` is a bool, one of `choices`, or else a number.

    A change of system loses nothing by dropping one that is `carried` in the damage.
    """

    key: str
    title: str
    value: int | bool
    choices: tuple[str, ...] = ()
    carried: bool = False


class SeparateWound(Record, frozen=True):
    """For a system that keeps them apart. One that is a `by_product` may open in the same step as another."""

    id: int
    name: str
    treatable: bool = False
    by_product: bool = False


def wound_is_gone(name: str) -> Refusal:
    return Refusal(f"{name} no longer has that wound.")


class Need(Record, frozen=True):
    """What a Heal check could do for someone: first aid when `wound` is None. The lower `urgency` comes first."""

    urgency: tuple[int, float]
    patient: int
    wound: int | None
    what: str
    danger: str
    dc: int
    needs_kit: bool = False
