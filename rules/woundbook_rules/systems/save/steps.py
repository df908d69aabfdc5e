"""Rolling a damage save, moving between steps, and counting actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import HOUR, ROUND
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.systems.save import margins
from woundbook_rules.systems.save.margins import health_of
from woundbook_rules.systems.save.state import DEAD, DYING, Track

if TYPE_CHECKING:
    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient

ACTIONS_BY_STEP = (2, 2, 1, 0)
KNOCKED_OUT_FOR = HOUR


def change(patient: Patient, **changes: object) -> None:
    patient.set_health(replace(health_of(patient), **changes))


def move_to(patient: Patient, step: int) -> None:
    """Any change of step starts the counts of dying and of recovery again."""
    if step == DEAD or (step == DYING and not patient.living):
        change(patient, step=DYING, stable=False)
        patient.die()
    elif step != health_of(patient).step:
        change(patient, step=step, stable=False, rounds_dying=0, days_rested=0, fast_healed=0)


def put_track(patient: Patient, track: Track) -> None:
    change(patient, tracks=tuple(track if old.name == track.name else old for old in health_of(patient).tracks))


def roll_save(
    patient: Patient, dc: int, track: Track | None = None, *, nonlethal: bool = False, weapon: bool = True
) -> None:
    """A natural 1 or 20 is only a number here."""
    why = "damage save" if track is None else f"{track.name} save"
    roll = patient.ask(why, Dice.of(1, 20, margins.bonus(patient, track, weapon=weapon)), "damage-save", dc=dc)
    result = margins.result_of(patient, roll.total - dc, track, nonlethal=nonlethal)
    words = margins.describe_result(patient, result, track)
    if track is not None:
        put_track(patient, replace(track, step=result.step, dazed=track.dazed or result.dazed))
        patient.log(f"{patient.name}’s {track.name}: {words}{', dazed' if result.failed else ''}.")
        return
    health = health_of(patient)
    change(patient, dazed=health.dazed or result.dazed, prone=health.prone or result.failed)
    if result.knocked_out:
        change(patient, out_until=patient.now + KNOCKED_OUT_FOR)
    move_to(patient, result.step)
    if not patient.dead:
        patient.log(f"{patient.name}: {words}{', dazed and prone' if result.failed else ''}.")


def actions_allowed(case: Case, track: Track | None = None) -> int:
    return ACTIONS_BY_STEP[(track or health_of(case)).step] if case.awake else 0


def may_double(case: Case, track: Track | None = None) -> bool:
    return case.awake and not (track or health_of(case)).step


def actions_used(case: Case, track: Track | None = None) -> int:
    state = track or health_of(case)
    return state.actions_used if state.acted_at is not None and case.now - state.acted_at < ROUND else 0


def actions_left(case: Case, track: Track | None = None) -> int:
    return max(0, actions_allowed(case, track) - actions_used(case, track))


def spend_actions(patient: Patient, count: int = 1, track: Track | None = None, **changes: object) -> None:
    """Counted, and one too many is not forbidden. `changes` is what the actions do to the body or the track."""
    used = actions_used(patient, track)
    acted_at = (track or health_of(patient)).acted_at if used else patient.now
    changes |= {"actions_used": max(0, used + count), "acted_at": acted_at}
    if track is None:
        change(patient, **changes)
    else:
        put_track(patient, replace(track, **changes))
