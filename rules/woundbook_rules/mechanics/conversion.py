"""Changing the damage system in mid-game. A house rule: the same share of the way to unconsciousness."""

from collections.abc import Mapping

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_TEXT
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import shortened
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics.conversion_losses import losses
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
    fresh = _unhurt_under(case, system)
    old, new = case.system.thresholds(case), fresh.system.thresholds(fresh)
    damage = case.system.damage(case)
    if case.dead:
        return Carried(new.dies, new.dies, new.dies)
    dropped = damage >= old.drops and not case.awake
    least, most = (new.drops, new.dies - 1) if dropped else (0, max(0, new.drops - 1))
    share = max(min(1, damage), round(damage * new.drops / max(1, old.drops)))
    return Carried(min(most, max(least, share)), least, most)


def change_system(table: Table, system: str, edits: Mapping[int, int]) -> None:
    """`edits` gives, by creature, damage to use in place of the carried figure."""
    old_game: Game = table.game
    for patient in table.patients():
        if patient.system.damage(patient) or patient.system.nonlethal(patient) or not patient.awake:
            patient.remember_state()
    table.update(system=system)
    table.set_roster(tuple(replace(c, health=SYSTEMS[system].unhurt(), round_at=None) for c in old_game.creatures))
    table.log(f"The game now uses {SYSTEMS[system].name}.")
    for creature in old_game.creatures:
        old, patient = Case(old_game, creature), table.patient(creature.id)
        limits = carried(old, system)
        damage = edits.get(creature.id, limits.damage)
        if not limits.least <= damage <= limits.most:
            raise Refusal(f"{old.name} needs from {limits.least} to {limits.most} to stay as alive and awake as now.")
        if old.dead:
            continue
        values = {
            "damage": damage,
            "nonlethal": old.system.nonlethal(old),
            "stable": not old.dying and (damage >= limits.least > 0 or "stable" in old.conditions),
            "unconscious": "unconscious" in old.system.conditions(old),
        }
        patient.system.set_by_hand(patient, values)
        if old.system.damage(old) or not old.awake:
            patient.log(f"{patient.name}’s injuries carry over.")
    if lost := losses(old_game, table.game):
        table.log(shortened(" ".join(lost), MAX_TEXT))
