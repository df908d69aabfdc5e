"""The passing of time: one loop asks what is due next and jumps there."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from woundbook_rules.base.clock import ROUND, earliest, is_due
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.mechanics import upkeep
from woundbook_rules.mechanics.temporary import expire_temporary


def advance(table: Table, seconds: int, in_turns: Collection[int] = ()) -> bool:
    """Moves the clock, and says whether it got all the way. It halts when a party member starts dying or dies.

    For the creatures `in_turns`, rounds and the ends of effects wait for `take_turn`.
    """
    end = table.now + seconds
    patients = list(table.patients())
    for patient in patients:
        # A round that waited for a turn is played at the end of the next 6 seconds, and not twice.
        if patient.id not in in_turns and is_due(patient.creature.round_at, table.now):
            patient.update(round_at=table.now + ROUND)
    due = [_next_due(patient, patient.id in in_turns) for patient in patients]
    while not table.halted and (moment := earliest(*due)) is not None and moment <= end:
        table.update(seconds=max(moment, table.now))
        for place, patient in enumerate(patients):
            if is_due(due[place], table.now):
                held = patient.id in in_turns
                _instant(patient, expiry=not held, round_ends=not held and is_due(patient.creature.round_at, table.now))
                due[place] = _next_due(patient, held)
    if not table.halted:
        table.update(seconds=end)
    return table.now == end


def take_turn(patient: Patient) -> None:
    """What happens each round, on this creature's turn in a fight."""
    _instant(patient, expiry=True, round_ends=True)


def next_event(table: Table) -> int | None:
    """When anything is next due to anyone."""
    return earliest(*(_next_due(patient, held=False) for patient in table.patients()))


def arm_rounds(patient: Patient) -> None:
    """Rounds are counted from their cause, and only while something happens in them."""
    wanted = not patient.dead and (patient.system.needs_rounds(patient) or _fast_healing(patient) > 0)
    if wanted != (patient.creature.round_at is not None):
        patient.update(round_at=patient.now + ROUND if wanted else None)


@contextmanager
def watching(patient: Patient) -> Iterator[None]:
    """Halts time if, within the block, a party member starts dying or dies."""
    was_dead, was_dying = patient.dead, patient.dying
    yield
    if patient.creature.side == "party" and not was_dead and (patient.dead or (patient.dying and not was_dying)):
        reason = f"{patient.name} {'has died' if patient.dead else 'is dying'}."
        patient.table.halted = f"{patient.table.halted} {reason}".strip()
        patient.log(f"Time halts: {reason}", "halt")


def _fast_healing(patient: Patient) -> int:
    rate = patient.body.figure("fast_healing").total
    return rate if rate > 0 and (patient.system.damage(patient) or patient.system.nonlethal(patient)) else 0


def _next_due(patient: Patient, held: bool) -> int | None:
    arm_rounds(patient)
    creature = patient.creature
    each_round = (
        () if held else (creature.round_at, upkeep.next_expiry(creature), *(t.ends_at for t in creature.temporary))
    )
    if patient.dead:
        return earliest(*each_round)
    return earliest(*each_round, patient.system.next_due(patient), upkeep.next_due(creature))


def _instant(patient: Patient, *, expiry: bool, round_ends: bool) -> None:
    system = patient.system
    patient.table.spend(1)
    with watching(patient):
        # Whoever starts dying in this instant has a whole round before it gets worse.
        round_owed = round_ends and not patient.dead and system.needs_rounds(patient)
        if expiry:
            upkeep.expire_effects(patient)
            expire_temporary(patient)
        if round_ends and patient.creature.round_at is not None:
            patient.update(round_at=patient.now + ROUND)
        if round_owed and not patient.dead and system.needs_rounds(patient):
            system.each_round(patient)
        for step in (system.worsen, system.owed_saves, upkeep.owed_saves, system.mend):
            if not patient.dead:
                step(patient)
        if round_ends and not patient.dead and (rate := _fast_healing(patient)):
            system.fast_heal(patient, rate)
        arm_rounds(patient)
