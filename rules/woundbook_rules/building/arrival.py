"""What a reader makes of a source, before anything is added to the game."""

import msgspec

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record
from woundbook_rules.model.build import Build
from woundbook_rules.model.creature import Side
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.model.status import Status


class Arrival(Record, frozen=True):
    """A creature, the `homebrew` that it needs, and `remarks` on whatever was assumed or not understood."""

    name: str
    build: Build
    side: Side
    homebrew: Homebrew = Homebrew()
    remarks: tuple[str, ...] = ()
    status: Status = Status()


class Reading(Record, frozen=True):
    """`problems` name the creatures in the source that could not be read, and say why."""

    arrivals: tuple[Arrival, ...] = ()
    problems: tuple[str, ...] = ()


def checked(arrival: Arrival) -> Arrival:
    """Refuses here, where it spoils no other creature, what a game file could not hold."""
    try:
        msgspec.json.decode(msgspec.json.encode(arrival), type=Arrival)
    except msgspec.ValidationError as error:
        raise Refusal(f"It is past what a game can hold. {error}") from None
    return arrival
