"""Temporary hit points: granted, spent and expired."""

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import is_due, spell_duration
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.state.creature import Temporary

if TYPE_CHECKING:
    from woundbook_rules.engine.table import Patient


def grant_temporary(patient: "Patient", dice: Dice, duration: int | None = None, source: str = "") -> None:
    """Grants add up, but a new one from a named source takes the place of its last."""
    if patient.system.rolls_temporary:
        amount = patient.amount("temporary hit points", dice)
        gain = counted(amount, "temporary hit point")
    else:
        amount = max(0, dice.average)
        gain = f"DR {max(1, dice.count)}/— in place of {dice} temporary hit points"
    kept = tuple(grant for grant in patient.creature.temporary if not source or grant.source != source)
    grant = Temporary(amount, dice.count, None if duration is None else patient.now + duration, source)
    patient.update(temporary=(*kept, grant) if amount else kept)
    lasting = "" if duration is None else f" for {spell_duration(duration)}"
    patient.log(f"{patient.name} gains {gain}{lasting}{f' ({source})' if source else ''}.")


def drop_temporary(patient: "Patient", source: str) -> None:
    """Takes back what a named source granted, as when its effect is ended early."""
    _keep(patient, tuple(grant for grant in patient.creature.temporary if grant.source != source))


def expire_temporary(patient: "Patient") -> None:
    _keep(patient, tuple(grant for grant in patient.creature.temporary if not is_due(grant.ends_at, patient.now)))


def soak(patient: "Patient", damage: int) -> int:
    """Spends temporary hit points, oldest first, and returns the damage that is left."""
    grants = []
    for grant in patient.creature.temporary:
        spent = min(grant.amount, damage)
        damage -= spent
        if grant.amount > spent:
            grants.append(replace(grant, amount=grant.amount - spent))
    if patient.creature.temporary:
        patient.update(temporary=tuple(grants))
    return damage


def _keep(patient: "Patient", grants: tuple[Temporary, ...]) -> None:
    if grants != patient.creature.temporary:
        patient.update(temporary=grants)
        patient.log(f"{patient.name}’s temporary hit points end.")
