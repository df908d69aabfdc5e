"""Nights of sleep and days of rest, for everyone at once."""

from collections import Counter
from collections.abc import Collection, Mapping

from woundbook_rules.base.clock import DAY, NIGHT
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.base.text import listed
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.engine.timeline import advance, watching
from woundbook_rules.mechanics import upkeep
from woundbook_rules.mechanics.harm import regain_abilities
from woundbook_rules.mechanics.healer import CARE_DC, Healer, heal_check
from woundbook_rules.state.game import Game
from woundbook_rules.state.regimen import Day, Regimen

MOST_PATIENTS = 6


class DayReport(Record, frozen=True):
    """One day of rest. `notes` says why care or healing did not come. It is `whole` unless time halted."""

    before: Game
    after: Game
    days: dict[int, Day]
    notes: dict[int, list[str]]
    whole: bool


def sleep(table: Table, interrupted: Collection[int] = ()) -> None:
    """Those whose night is `interrupted` heal nothing, so for them it does not count as the last sleep."""
    began = table.now
    table.log("A night’s sleep begins.")
    if not advance(table, NIGHT):
        table.log("The night is interrupted, and heals nothing.")
        return
    for patient in table.patients():
        if patient.dead:
            continue
        woke_at = patient.creature.woke_at
        due = woke_at is None or began - woke_at >= NIGHT
        if patient.id in interrupted:
            patient.log(f"{patient.name}’s night is interrupted, and heals nothing.")
            if due:
                upkeep.refresh_day(patient)
                patient.system.rested(patient)
            continue
        patient.update(woke_at=table.now)
        if due:
            _recover(patient, Day("night"))
        elif patient.hurt:
            patient.log(f"{patient.name} slept less than 8 hours before, so this sleep heals nothing.")


def rest_day(table: Table, regimens: Mapping[int, Regimen]) -> DayReport:
    """Care is rolled at the start, in roster order, and healing comes at the end."""
    before = table.game
    patients = [patient for patient in table.patients() if not patient.dead]
    table.spend(len(patients))
    notes: dict[int, list[str]] = {creature.id: [] for creature in before.creatures}
    days = _give_care(patients, regimens, notes)
    for patient in patients:
        with watching(patient):
            patient.system.begin_day(patient, days[patient.id])
    whole = advance(table, DAY)
    for patient in patients:
        if patient.dead:
            continue
        if whole and (note := _recover(patient, days[patient.id])):
            notes[patient.id].append(note)
        patient.system.after_day(patient)
    return DayReport(before, table.game, days, notes, whole)


def why_too_hard(game: Game, regimens: Mapping[int, Regimen]) -> str:
    """Empty unless the day is strenuous for someone whom every effort would hurt."""
    active = (Case(game, creature) for creature in game.creatures if regimens[creature.id].activity == "strenuous")
    names = listed(case.name for case in active if not case.dead and case.system.hurt_by_effort(case))
    return names and f"{names} would bleed with every effort of a strenuous day"


def why_no_more_heals(game: Game, regimens: Mapping[int, Regimen]) -> str:
    """Empty if, with the best of luck, another such day would do anything for someone hurt in the party."""
    table = Table(game, FixedLuck(good=True), journal=False)
    report = rest_day(table, regimens)
    reasons = []
    for creature in game.party:
        before, after = Case(game, creature), table.patient(creature.id)
        if before.dead or not before.hurt:
            continue
        if table.halted or _progress(before) != _progress(after):
            return ""
        reasons.append(f"{creature.name}: {', '.join(report.notes[creature.id]) or 'nothing changes'}")
    return f"no more can heal ({'; '.join(reasons)})"


def _progress(case: Case) -> tuple[object, ...]:
    return case.system.damage(case), case.system.days_rested(case), case.awake, case.creature.status.ability_damage


def _give_care(patients: list[Patient], regimens: Mapping[int, Regimen], notes: dict[int, list[str]]) -> dict[int, Day]:
    days = {patient.id: Day(regimens[patient.id].activity) for patient in patients}
    tended: Counter[int | Healer] = Counter()
    for patient in patients:
        regimen = regimens[patient.id]
        healer = regimen.healer
        if healer is None or not patient.hurt or not patient.system.takes_care(patient, regimen.activity):
            continue
        who = healer if healer.creature is None else healer.creature
        if reason := _why_no_care(patient, healer, tended[who], regimens):
            notes[patient.id].append(reason)
            patient.log(f"{patient.name} gets no care today: {reason}.")
            continue
        tended[who] += 1
        if heal_check(patient, healer, f"to care for {patient.name}", CARE_DC, "care"):
            days[patient.id] = Day(regimen.activity, True, patient.system.receive_care(patient, regimen.herbs))
    for patient in patients:
        if tended[patient.id] and days[patient.id].activity == "bed":
            days[patient.id] = replace(days[patient.id], activity="light")
            notes[patient.id].append("giving care makes it a light day")
    return days


def _why_no_care(patient: Patient, healer: Healer, tended: int, regimens: Mapping[int, Regimen]) -> str:
    if patient.dying:
        return "the dying need first aid"
    if healer.creature is not None:
        helper = patient.table.patient(healer.creature)
        if helper is patient and not patient.switch("self-care"):
            return "nobody gives themselves care"
        if not helper.awake:
            return f"{helper.name} is {'dead' if helper.dead else 'unconscious'}"
        if regimens[helper.id].activity == "strenuous" and regimens[patient.id].activity != "strenuous":
            return f"{helper.name} is having a strenuous day"
    return f"a healer tends at most {MOST_PATIENTS}" if tended >= MOST_PATIENTS else ""


def _recover(patient: Patient, day: Day) -> str:
    """Natural healing, then ability damage. Returns why nothing was healed, if so."""
    system, note = patient.system, ""
    upkeep.refresh_day(patient)
    if system.damage(patient):
        if not patient.living:
            note = "no natural healing without a Constitution score"
        else:
            note = "the dying do not heal" if patient.dying else system.heal_naturally(patient, day)
        if note and day.activity != "night":
            patient.log(f"{patient.name} heals nothing today: {note}.")
    system.rested(patient)
    if damaged := patient.creature.status.ability_damage:
        points = (2 if day.activity == "bed" else 1) * (2 if day.cared and system.care_doubles_abilities else 1)
        regain_abilities(patient, dict.fromkeys(damaged, points))
    return note
