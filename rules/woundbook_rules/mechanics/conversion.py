"""Changing the damage system in mid-game. A house rule: the same share of the way to unconsciousness."""

from collections.abc import Mapping

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_TEXT
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import shortened
from woundbook_rules.engine.case import Case, cases
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.mechanics.conversion_losses import losses
from woundbook_rules.mechanics.conversion_memory import original, remember, source
from woundbook_rules.state.game import Game
from woundbook_rules.systems.registry import SYSTEMS


class Carried(Record, frozen=True):
    """A creature's damage in the new system. Anything from `least` to `most` leaves it as alive and awake as it is."""

    damage: int
    least: int
    most: int


def _unhurt_under(case: Case, system: str) -> Case:
    return Case(replace(case.game, system=system), replace(case.creature, health=SYSTEMS[system].unhurt(), dead=False))


def carried(case: Case, system: str) -> Carried:
    fresh, hurt_in = _unhurt_under(case, system), original(case)
    new = fresh.system.thresholds(fresh)
    if case.dead:
        return Carried(new.dies, new.dies, new.dies)
    old = source(case)
    dropped = old.system.damage(old) >= old.system.thresholds(old).drops and not old.awake
    least, most = (new.drops, new.dies - 1) if dropped else (0, max(0, new.drops - 1))
    if _comes_back(case, system):
        damage = old.system.damage(old)
        return Carried(damage, min(least, damage), max(most, damage))
    measured = hurt_in or case
    damage = measured.system.damage(measured)
    share = max(min(1, damage), round(damage * new.drops / max(1, measured.system.thresholds(measured).drops)))
    return Carried(min(most, max(least, share)), least, most)


def _comes_back(case: Case, system: str) -> bool:
    return source(case).game.system == system


def change_system(table: Table, system: str, edits: Mapping[int, int]) -> None:
    """`edits` gives, by creature, damage to use in place of the carried figure."""
    old_game: Game = table.game
    for patient in table.patients():
        if patient.system.damage(patient) or patient.system.nonlethal(patient) or not patient.awake:
            patient.remember_state()
    table.update(system=system)
    unhurt = SYSTEMS[system].unhurt()
    table.set_roster(tuple(replace(c, health=unhurt, round_at=None, former=None) for c in old_game.creatures))
    table.log(f"The game now uses {SYSTEMS[system].name}.")
    for case in cases(old_game):
        limits = carried(case, system)
        damage = edits.get(case.id, limits.damage)
        if not limits.least <= damage <= limits.most:
            raise Refusal(f"{case.name} needs from {limits.least} to {limits.most} to stay as alive and awake as now.")
        old, patient, edited = source(case), table.patient(case.id), damage != limits.damage
        if _comes_back(case, system) and not edited:
            _give_back(patient, old)
            continue
        if not old.dead:
            _carry_over(patient, old, damage, dropped=limits.least > 0)
        if not edited and old.health != old.system.unhurt():
            patient.update(former=remember(old, patient.health))
    if lost := losses(old_game, table.game):
        table.log(shortened(" ".join(lost), MAX_TEXT))


def _give_back(patient: Patient, old: Case) -> None:
    patient.update(health=old.health, round_at=old.creature.round_at)
    patient.settle(old)  # the rules may have changed meanwhile
    patient.log(f"{patient.name}’s injuries are as they were.")


def _carry_over(patient: Patient, old: Case, damage: int, *, dropped: bool) -> None:
    values = {
        "damage": damage,
        "nonlethal": old.system.nonlethal(old),
        "stable": not old.dying and (dropped or "stable" in old.conditions),
        "unconscious": "unconscious" in old.system.conditions(old),
    }
    patient.system.set_by_hand(patient, values)
    if old.system.damage(old) or not old.awake:
        patient.log(f"{patient.name}’s injuries carry over.")
