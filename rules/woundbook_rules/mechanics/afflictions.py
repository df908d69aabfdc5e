"""Poison and negative levels."""

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import DAY, MINUTE, is_due
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.effects import start_effect
from woundbook_rules.sheet.basics import ABILITY_NAMES
from woundbook_rules.sheet.definitions import Affliction, Poison
from woundbook_rules.sheet.status import Dose, NegativeLevel

if TYPE_CHECKING:
    from woundbook_rules.engine.table import Patient


def _immune(patient: "Patient") -> bool:
    return not patient.living or patient.body.has("immune:poison")


def poison(patient: "Patient", venom: Poison) -> None:
    """The first save. The second is owed a minute later, whatever came of this one."""
    if patient.dead or _immune(patient):
        patient.log(f"{venom.name} does nothing to {patient.name}.")
        return
    status = patient.creature.status
    doses = (*status.doses, Dose(venom, patient.now + MINUTE)) if venom.secondary else status.doses
    patient.update(status=replace(status, doses=doses))
    patient.log(f"{patient.name} is exposed to {venom.name.lower()}.")
    _save_against(patient, venom, venom.initial, "")


def second_saves(patient: "Patient") -> None:
    status = patient.creature.status
    if due := [dose for dose in status.doses if is_due(dose.due_at, patient.now)]:
        patient.update(status=replace(status, doses=tuple(dose for dose in status.doses if dose not in due)))
    for dose in due:
        if not patient.dead and not _immune(patient):
            _save_against(patient, dose.poison, dose.poison.secondary, ", second save")


def cure_poison(patient: "Patient") -> bool:
    status = patient.creature.status
    if status.doses:
        patient.edit(f"The poison in {patient.name} is neutralized.", status=replace(status, doses=()))
    return bool(status.doses)


def _save_against(patient: "Patient", venom: Poison, harms: tuple[Affliction, ...], which: str) -> None:
    if not harms:
        return
    figure = patient.sheet.figure("fort")
    best = {
        source.type: source.value
        for source in sorted(figure.situational, key=lambda s: s.value)
        if "poison" in source.note
    }
    dice = Dice.of(1, 20, figure.total + sum(best.values()))
    why = f"Fortitude against {venom.name.lower()}{which}"
    if not patient.ask(why, dice, "poison", dc=venom.dc, naturals=True).passed:
        for affliction in harms:
            if not patient.dead:
                _afflict(patient, affliction, venom.name.lower())


def _afflict(patient: "Patient", affliction: Affliction, cause: str) -> None:
    dice = Dice.parse(affliction.dice or "0")
    if affliction.ability:
        points = patient.amount(f"{ABILITY_NAMES[affliction.ability]} lost to {cause}", dice)
        harm.lose_abilities(patient, {affliction.ability: points}, cause, drain=affliction.drain)
    elif affliction.effect:
        count = patient.amount(f"how long {affliction.effect.lower()} from {cause}", dice)
        start_effect(patient, affliction.effect, count * affliction.unit or None)
    else:
        harm.strike(patient, patient.amount(f"damage from {cause}", dice), harm.Blow("X", cause))


def drain_levels(patient: "Patient", count: int, dc: int | None = None, seconds: int | None = None) -> None:
    """With a `dc`, each takes a save after a day. With only `seconds`, they fade. With neither, they stay."""
    if patient.dead or not patient.living or patient.body.has("immune:energy drain"):
        patient.log(f"{patient.name} cannot be drained of levels.")
        return
    wait = DAY if seconds is None and dc is not None else seconds
    status, level = patient.creature.status, patient.body.level
    added = (NegativeLevel(None if wait is None else patient.now + wait, dc),) * count
    levels = (*status.negative_levels, *added)[:level]
    patient.edit(
        f"{patient.name} gains {counted(count, 'negative level')}.", status=replace(status, negative_levels=levels)
    )
    if len(levels) >= level and not patient.dead:
        patient.die("has as many negative levels as Hit Dice")


def restore_levels(patient: "Patient", count: int) -> None:
    status = patient.creature.status
    if count := min(count, len(status.negative_levels)):
        text = f"{patient.name} is rid of {counted(count, 'negative level')}."
        patient.edit(text, status=replace(status, negative_levels=status.negative_levels[count:]))


def level_saves(patient: "Patient") -> None:
    for due in [level for level in patient.creature.status.negative_levels if is_due(level.due_at, patient.now)]:
        lost = due.dc is not None and not patient.fortitude("to throw off a negative level", due.dc, "negative-level")
        status = patient.creature.status
        levels = list(status.negative_levels)
        levels.remove(due)
        text = f"{patient.name} has lost a level for good." if lost else f"A negative level leaves {patient.name}."
        patient.edit(text, status=replace(status, negative_levels=(*levels, *[NegativeLevel(lost=True)] * lost)))
