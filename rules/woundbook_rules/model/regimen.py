"""Who gives care, how a day of rest is planned, and how it turned out."""

from typing import Literal

from woundbook_rules.base.record import Record

Activity = Literal["bed", "light", "strenuous"]
ACTIVITY_NAMES: dict[Activity, str] = {"bed": "Bed rest", "light": "Light activity", "strenuous": "Strenuous"}
MOST_HERBS = 4


class Healer(Record, frozen=True):
    """With a `creature`, its own Heal skill is used, wound penalty and all. Otherwise `bonus` is the whole bonus."""

    creature: int | None = None
    bonus: int = 0
    kit: bool = False


class Regimen(Record, frozen=True):
    """With `cures`, the party's casters spend their spells on this one."""

    activity: Activity = "bed"
    healer: Healer | None = None
    herbs: int = 0
    cures: bool = False


class Day(Record, frozen=True):
    """A day, or a mere night, as spent. `extra` is what successful care adds to its healing."""

    activity: Activity | Literal["night"]
    cared: bool = False
    extra: int = 0
