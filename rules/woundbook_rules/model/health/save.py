"""What the Damage Save remembers of a creature."""

from typing import Annotated

from msgspec import Meta

from woundbook_rules.base.limits import Amount, Bonus, Name, Seconds
from woundbook_rules.base.record import Record

UNHURT, INJURED, WOUNDED, DYING, DEAD = range(5)
STEP_NAMES = ("Unhurt", "Injured", "Wounded", "Dying", "Dead")
MAX_TRACKS = 20

Step = Annotated[int, Meta(ge=UNHURT, le=DYING)]


class Track(Record, frozen=True):
    """Another kind of conflict. Its save is the sheet's `figure` (`will`, `skill:Hide`), if any, plus `bonus`.

    It has its own daze and its own count of actions, kept as the body's are.
    """

    name: Name
    steps: tuple[Name, Name, Name, Name]
    figure: Name = ""
    bonus: Bonus = 0
    step: Step = 0
    dazed: bool = False
    actions_used: Amount = 0
    acted_at: Seconds | None = None


class SaveHealth(Record, frozen=True, tag_field="system", tag="save"):
    """`actions_used` counts only in the round that began at `acted_at`. Regeneration gives back `nonlethal_steps`."""

    step: Step = UNHURT
    nonlethal_steps: Step = 0
    stable: bool = False
    dazed: bool = False
    prone: bool = False
    rounds_dying: Amount = 0
    days_rested: Amount = 0
    fast_healed: Amount = 0
    out_until: Seconds | None = None
    actions_used: Amount = 0
    acted_at: Seconds | None = None
    tracks: Annotated[tuple[Track, ...], Meta(max_length=MAX_TRACKS)] = ()
