"""Whoever makes a Heal check: someone in the game, or an outsider with a typed bonus."""

from typing import TYPE_CHECKING

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record
from woundbook_rules.base.rolls import RollRequest

if TYPE_CHECKING:
    from woundbook_rules.engine.table import Patient

FIRST_AID_DC = 15
CARE_DC = 15
HEAL = "skill:Heal"


class Healer(Record, frozen=True):
    """With a `creature`, its own Heal skill is used, wound penalty and all. Otherwise `bonus` is the whole bonus."""

    creature: int | None = None
    bonus: int = 0
    kit: bool = False


def heal_check(patient: "Patient", healer: Healer, why: str, dc: int, kind: str) -> bool:
    """A natural 1 or 20 is only a number here."""
    who, bonus = "A healer", healer.bonus
    if healer.creature is not None:
        helper = patient.table.patient(healer.creature)
        if not helper.awake:
            raise Refusal(f"{helper.name} is {'dead' if helper.dead else 'unconscious'}, and cannot make a Heal check.")
        who, bonus = helper.name, helper.sheet.figure(HEAL).total
    request = RollRequest(f"Heal {why}", Dice.of(1, 20, bonus), kind, dc, who=who, creature=patient.id)
    return patient.table.roll(request).passed
