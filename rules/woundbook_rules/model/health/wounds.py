"""What Wounds, Bruises, and Blood remembers of a creature."""

from typing import Annotated, Literal

from msgspec import Meta

from woundbook_rules.base.limits import MAX_AMOUNT, MAX_WOUNDS, Amount, Name, Seconds
from woundbook_rules.base.record import Record
from woundbook_rules.model.basics import DamageType
from woundbook_rules.model.health.hp import Vitals

Treatment = Literal["none", "treated", "magic"]


class Wound(Record, frozen=True):
    """`due_at` is its next growth or save, while it is untreated and the rules give it one."""

    id: int
    value: Annotated[int, Meta(ge=1, le=10 * MAX_AMOUNT)]
    type: DamageType
    cause: Name = ""
    dealt_at: Seconds = 0
    treatment: Treatment = "none"
    due_at: Seconds | None = None
    blood_loss: bool = False

    def __str__(self) -> str:
        return f"{self.value}{self.type}"


class WoundsHealth(Vitals, frozen=True, tag_field="system", tag="wounds"):
    wounds: Annotated[tuple[Wound, ...], Meta(max_length=MAX_WOUNDS)] = ()
    next_wound: int = 1
    strained_at: Seconds | None = None
    fainted_until: Seconds | None = None
    overcome: bool = False
    days_in_bed: Amount = 0
