"""Subdual damage under Damage Levels: a pool of its own, measured against the Constitution score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import MINUTE, is_due
from woundbook_rules.systems.levels.gauge import health_of
from woundbook_rules.systems.levels.points import change
from woundbook_rules.systems.levels.settings import SUBDUAL_SAVES

if TYPE_CHECKING:
    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient

FADES_EVERY = 30 * MINUTE


def tolerance(case: Case) -> int:
    return case.body.score("con") or 0


def set_subdual(patient: Patient, pool: int) -> None:
    health, pool = health_of(patient), max(0, pool)
    change(
        patient,
        subdual=pool,
        subdued=health.subdued and pool > tolerance(patient),
        subdual_fades_at=(health.subdual_fades_at or patient.now + FADES_EVERY) if pool else None,
    )


def resist_subdual(patient: Patient, gained: int) -> None:
    """Each new point past the Constitution score takes a save, until one fails."""
    pool = health_of(patient).subdual
    dcs = range(max(pool - gained, tolerance(patient)) + 1, pool + 1)
    if not patient.awake:
        return
    for dc in dcs[-1:] if patient.game.rules[SUBDUAL_SAVES.key] == "hit" else dcs:
        if not patient.fortitude("against subdual damage", dc, "subdual"):
            change(patient, subdued=True)
            patient.log(f"{patient.name} is knocked out.")
            return


def fade_subdual(patient: Patient) -> None:
    health = health_of(patient)
    if not is_due(health.subdual_fades_at, patient.now):
        return
    change(patient, subdual_fades_at=None)
    set_subdual(patient, health.subdual - 1)
    woke = health.subdued and patient.awake
    patient.log(f"{patient.name}’s subdual damage fades by 1{', and they wake' if woke else ''}.")


def subdual_ends_at(case: Case) -> int | None:
    """When the pool will be back at the Constitution score, for someone it has knocked out."""
    health = health_of(case)
    if not health.subdued or health.subdual_fades_at is None:
        return None
    return health.subdual_fades_at + (health.subdual - tolerance(case) - 1) * FADES_EVERY
