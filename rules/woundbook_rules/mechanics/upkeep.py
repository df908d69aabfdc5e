"""What the clock does to a sheet: effects end, saves fall due, and a night brings slots and uses back."""

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import earliest, is_due
from woundbook_rules.base.record import replace
from woundbook_rules.mechanics.afflictions import level_saves, second_saves
from woundbook_rules.mechanics.effects import end_effects
from woundbook_rules.sheet.status import Effect
from woundbook_rules.state.creature import Creature

if TYPE_CHECKING:
    from woundbook_rules.engine.table import Patient


def next_expiry(creature: Creature) -> int | None:
    return earliest(*(effect.ends_at for effect in creature.status.effects))


def next_due(creature: Creature) -> int | None:
    status = creature.status
    return earliest(*(dose.due_at for dose in status.doses), *(level.due_at for level in status.negative_levels))


def expire_effects(patient: "Patient") -> None:
    if patient.creature.status.effects:
        end_effects(patient, lambda effect: is_due(effect.ends_at, patient.now))


def owed_saves(patient: "Patient") -> None:
    second_saves(patient)
    if not patient.dead:
        level_saves(patient)


def refresh_day(patient: "Patient") -> None:
    """After a night's rest. The same spells stay prepared."""

    def slept_off(effect: Effect) -> bool:
        definition = patient.body.library.effects.find(effect.name)
        return definition is not None and definition.ends_with_rest

    end_effects(patient, slept_off)
    refresh_uses(patient)


def refresh_uses(patient: "Patient") -> None:
    status = patient.creature.status
    waiting = {name: moment for name, moment in status.renews_at.items() if not is_due(moment, patient.now)}
    used = {name: count for name, count in status.used.items() if name in waiting}
    back = [*["spells"] * bool(status.cast), *["daily uses"] * (used != status.used)]
    if back:
        status = replace(status, used=used, renews_at=waiting, cast={})
        patient.edit(f"{patient.name} has their {' and '.join(back)} back.", status=status)
