"""Gaining and losing damage points, and what follows: collapse, stability, waking and death."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import DAY, HOUR, earliest, is_due
from woundbook_rules.base.record import replace
from woundbook_rules.systems.levels.gauge import Gauge, gauge_of, health_of
from woundbook_rules.systems.levels.settings import STAY_CONSCIOUS

if TYPE_CHECKING:
    from woundbook_rules.engine.table import Patient

CONSCIOUS_DC = 15
SURVIVAL_DC = 20


def change(patient: Patient, **changes: object) -> None:
    patient.set_health(replace(health_of(patient), **changes))


def add_points(patient: Patient, points: int, text: str) -> None:
    """Any new point ends stability, the benefit of care, and a quiet day."""
    before = gauge_of(patient)
    change(patient, points=before.points + points, stable=False, cared_for=False, quiet_day_ends_at=patient.now + DAY)
    gauge = gauge_of(patient)
    may_resist = patient.switch(STAY_CONSCIOUS.key) and gauge.rung == gauge.unconscious and patient.awake
    if gauge.rung >= gauge.unconscious and not may_resist:
        change(patient, out_cold=True)
    set_timers(patient)
    patient.log(text)
    check_death(patient, before)
    if may_resist and not patient.dead:
        if patient.fortitude("to stay conscious", CONSCIOUS_DC + gauge.points_in_level, "stay-conscious"):
            return
        change(patient, out_cold=True)
        patient.log(f"{patient.name} falls unconscious.")


def remove_points(patient: Patient, points: int, *, stabilizing: bool = False) -> int:
    """Returns how many there were to remove."""
    health = health_of(patient)
    removed = min(points, health.points)
    change(patient, points=health.points - removed, stable=health.stable or stabilizing)
    set_timers(patient)
    return removed


def check_death(patient: Patient, before: Gauge) -> None:
    gauge = gauge_of(patient)
    if not patient.living:
        if gauge.rung >= gauge.unconscious:
            patient.die()
    elif gauge.rung > gauge.brink:
        patient.die()
    else:
        for beyond in range(before.past_brink + 1, gauge.past_brink + 1):
            if not patient.fortitude("to stay alive", SURVIVAL_DC + gauge.per_level + beyond, "cheat-death"):
                patient.die()
                return


def set_timers(patient: Patient) -> None:
    """Brings stability, consciousness and the countdowns in line with the level."""
    gauge, health, now = gauge_of(patient), health_of(patient), patient.now
    stable = health.stable and gauge.rung >= gauge.seriously and patient.living
    out_cold = health.out_cold and gauge.rung >= gauge.unconscious
    wakes_at = brink_save_at = None
    if stable and out_cold and gauge.rung == gauge.unconscious:
        wakes_at = earliest(health.wakes_at, now + gauge.points_in_level * HOUR)
    elif stable and out_cold:
        brink_save_at = health.brink_save_at or now + DAY
    change(
        patient,
        stable=stable,
        out_cold=out_cold,
        wakes_at=wakes_at,
        brink_save_at=brink_save_at,
        quiet_day_ends_at=health.quiet_day_ends_at if health.points else None,
    )


def try_to_wake_at_brink(patient: Patient) -> None:
    if is_due(health_of(patient).brink_save_at, patient.now):
        change(patient, brink_save_at=patient.now + DAY)
        if patient.fortitude("to wake", CONSCIOUS_DC + gauge_of(patient).points_in_level, "wake"):
            wake(patient)


def wake(patient: Patient) -> None:
    change(patient, out_cold=False, wakes_at=None, brink_save_at=None)
    patient.log(f"{patient.name} wakes, but needs aid for any physical action.")
