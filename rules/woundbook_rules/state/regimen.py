"""How a day of rest is planned, and how it turned out."""

from typing import Literal

from woundbook_rules.base.record import Record
from woundbook_rules.mechanics.healer import Healer

Activity = Literal["bed", "light", "strenuous"]
ACTIVITY_NAMES: dict[Activity, str] = {"bed": "Bed rest", "light": "Light activity", "strenuous": "Strenuous"}
MOST_HERBS = 4


class Regimen(Record, frozen=True):
    activity: Activity = "bed"
    healer: Healer | None = None
    herbs: int = 0


class Day(Record, frozen=True):
    """A day, or a mere night, as spent. `extra` is what successful care adds to its healing."""

    activity: Activity | Literal["night"]
    cared: bool = False
    extra: int = 0
