"""Damage on its way to a damage system."""

from typing import NamedTuple

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record
from woundbook_rules.model.basics import DamageType, Energy


class Blow(Record, frozen=True):
    """What kind of damage it is. `qualities` (magic, silver, good) may overcome damage reduction."""

    type: DamageType | None = None
    cause: str = ""
    nonlethal: bool = False
    energy: Energy | None = None
    qualities: frozenset[str] = frozenset()

    @property
    def from_weapon(self) -> bool:
        return self.energy is None and self.type not in ("M", "X")


class BlowPart(NamedTuple):
    """What is left of one kind of a hit's damage after protection, with notes for the journal."""

    amount: int
    blow: Blow
    notes: list[str]


class DamageTypeNeeded(Refusal):
    """Damage came without a type. The window catches this and asks for one."""
