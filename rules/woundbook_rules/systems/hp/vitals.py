"""The 3.5 SRD's injury and death: disabled, dying, stable and recovering, and nonlethal damage."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from woundbook_rules.base.clock import DAY, HOUR, is_due
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.state.settings import Setting
from woundbook_rules.systems.hp.state import HpHealth, Vitals

if TYPE_CHECKING:
    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient

DEAD_AT = -10
MASSIVE_DAMAGE = 50
MASSIVE_DAMAGE_DC = 15
PERCENT_CHANCE = 10

MASSIVE = Setting(
    "massive-damage",
    "Massive damage",
    f"A single hit of {MASSIVE_DAMAGE} or more takes a Fortitude save, DC {MASSIVE_DAMAGE_DC}, or kills.",
    True,
    ruling="Massive damage",
)


def vitals_of(case: Case) -> Vitals:
    return cast(Vitals, case.health)


def change(patient: Patient, **changes: object) -> None:
    patient.set_health(replace(cast(HpHealth, patient.health), **changes))


def maximum(case: Case) -> int:
    return case.body.figure("hp_max").total


def hit_points(case: Case) -> int:
    return maximum(case) - case.system.damage(case)


def is_beaten(case: Case) -> bool:
    """Out from nonlethal damage."""
    nonlethal = vitals_of(case).nonlethal
    return nonlethal > 0 and nonlethal > hit_points(case) + case.temporary_points


def follow_hit_points(patient: Patient, *, fell: bool = False, helped: bool = False) -> None:
    """Below 0, a fall starts the dying, and any healing stops it. With Diehard, whoever was awake stays so."""
    vitals = vitals_of(patient)
    if hit_points(patient) >= 0:
        change(patient, phase=None, recovering=False, check_at=None)
        return
    if fell or vitals.phase is None:
        if vitals.phase == "dying" or not patient.body.has("diehard"):
            start_dying(patient)
        elif vitals.phase == "stable":
            change(patient, recovering=False)
        else:
            change(patient, phase="awake", recovering=False, check_at=vitals.check_at or patient.now + DAY)
    if helped:
        tend(patient)


def start_dying(patient: Patient) -> None:
    change(patient, phase="dying", recovering=False, check_at=None)


def check_death(patient: Patient) -> None:
    if hit_points(patient) <= (DEAD_AT if patient.living else 0):
        patient.die()


def check_massive_damage(patient: Patient, amount: int) -> None:
    if patient.dead or amount < MASSIVE_DAMAGE or not patient.living or not patient.switch(MASSIVE.key):
        return
    if not patient.fortitude("against massive damage", MASSIVE_DAMAGE_DC, "massive-damage"):
        patient.die()


def tend(patient: Patient) -> None:
    """First aid, care or magic: no more hit points slip away."""
    phase = vitals_of(patient).phase
    if phase == "dying":
        change(patient, phase="stable", recovering=True, check_at=patient.now + HOUR)
    elif phase == "stable":
        change(patient, recovering=True)
    elif phase == "awake":
        change(patient, recovering=True, check_at=None)


def _one_in_ten(patient: Patient, why: str, kind: str) -> bool:
    return patient.ask(why, Dice.of(1, 100), kind, at_most=PERCENT_CHANCE).passed


def stabilizes_alone(patient: Patient) -> bool:
    if not _one_in_ten(patient, "d% to become stable", "stabilize"):
        return False
    change(patient, phase="stable", check_at=patient.now + HOUR)
    patient.log(f"{patient.name} becomes stable, but is still in danger without help.")
    return True


def slips_further(patient: Patient) -> bool:
    """The hourly roll to wake, or the daily one to start recovering. True when its failure costs a hit point."""
    vitals = vitals_of(patient)
    if not is_due(vitals.check_at, patient.now):
        return False
    if vitals.phase == "stable":
        if _one_in_ten(patient, "d% to wake", "wake"):
            change(patient, phase="awake", check_at=None if vitals.recovering else patient.now + DAY)
            patient.log(f"{patient.name} wakes, disabled.")
            return False
        change(patient, check_at=patient.now + HOUR)
        return not vitals.recovering
    if _one_in_ten(patient, "d% to start recovering", "recover"):
        change(patient, recovering=True, check_at=None)
        patient.log(f"{patient.name} starts to recover.")
        return False
    change(patient, check_at=patient.now + DAY)
    return True


def set_nonlethal(patient: Patient, total: int) -> None:
    fades_at = vitals_of(patient).nonlethal_fades_at or patient.now + HOUR
    change(patient, nonlethal=max(0, total), nonlethal_fades_at=fades_at if total > 0 else None)


def fade_nonlethal(patient: Patient) -> None:
    vitals = vitals_of(patient)
    if is_due(vitals.nonlethal_fades_at, patient.now):
        faded = min(vitals.nonlethal, patient.body.level)
        change(patient, nonlethal_fades_at=None)
        set_nonlethal(patient, vitals.nonlethal - faded)
        patient.log(f"{patient.name}’s nonlethal damage fades by {faded}.")
