"""Which effects are holding their bearer up, found by ending them under the real rules."""

from woundbook_rules.base.record import Record
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics.effects import end_effects
from woundbook_rules.sheet.status import Effect


class Peril(Record, frozen=True):
    """`text` is a sentence: When Rage ends, Brenna will be dying."""

    effect: Effect
    text: str


def perils(case: Case) -> list[Peril]:
    """The effects whose end would drop or kill the bearer as hurt as it is now, soonest first.

    Each timed one ends after those due before it; one with no end is tried alone. Rolls go as well as they can.
    """
    effects = case.creature.status.effects
    if case.dead or not effects or not (case.hurt or case.system.nonlethal(case) or case.creature.status.ability_drain):
        return []
    timed = sorted((effect for effect in effects if effect.ends_at is not None), key=lambda effect: effect.ends_at or 0)
    in_turn = _scratch(case)
    trials = [
        (effect, in_turn if effect in timed else _scratch(case))
        for effect in (*timed, *(e for e in effects if e not in timed))
    ]
    return [peril for effect, table in trials if (peril := _ending(table, case.id, effect))]


def _scratch(case: Case) -> Table:
    return Table(case.game, FixedLuck(good=True), journal=False)


def _ending(table: Table, creature_id: int, effect: Effect) -> Peril | None:
    patient = table.patient(creature_id)
    before = _plight(patient)
    end_effects(patient, lambda other: other is effect)
    if (after := _plight(patient)) <= before:
        return None
    return Peril(effect, f"When {effect.title} ends, {patient.name} will {after[1]}.")


def _plight(case: Case) -> tuple[int, str]:
    if case.dead:
        return 3, "die"
    return (2, "be dying") if case.dying else (0, "") if case.awake else (1, "fall unconscious")
