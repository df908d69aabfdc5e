"""Poison and negative levels."""

from woundbook_rules.base.clock import DAY, MINUTE, is_due
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Actor
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.effects import start_effect
from woundbook_rules.model.basics import ABILITY_NAMES
from woundbook_rules.model.definitions import Affliction, Poison
from woundbook_rules.model.status import Dose, NegativeLevel


def _immune(actor: Actor) -> bool:
    return not actor.living or actor.body.has("immune:poison")


def poison(actor: Actor, venom: Poison) -> None:
    """The first save. The second is owed a minute later, whatever came of this one."""
    if actor.dead or _immune(actor):
        actor.log(f"{venom.name} does nothing to {actor.name}.")
        return
    status = actor.creature.status
    doses = (*status.doses, Dose(venom, actor.now + MINUTE)) if venom.secondary else status.doses
    actor.update(status=replace(status, doses=doses))
    actor.log(f"{actor.name} is exposed to {venom.name.lower()}.")
    _save_against(actor, venom, venom.initial, "")


def second_saves(actor: Actor) -> None:
    status = actor.creature.status
    if due := [dose for dose in status.doses if is_due(dose.due_at, actor.now)]:
        actor.update(status=replace(status, doses=tuple(dose for dose in status.doses if dose not in due)))
    for dose in due:
        if not actor.dead and not _immune(actor):
            _save_against(actor, dose.poison, dose.poison.secondary, ", second save")


def cure_poison(actor: Actor) -> bool:
    status = actor.creature.status
    if status.doses:
        actor.edit(f"The poison in {actor.name} is neutralized.", status=replace(status, doses=()))
    return bool(status.doses)


def _save_against(actor: Actor, venom: Poison, harms: tuple[Affliction, ...], which: str) -> None:
    if not harms:
        return
    figure = actor.sheet.figure("fort")
    best = {
        source.type: source.value
        for source in sorted(figure.situational, key=lambda s: s.value)
        if "poison" in source.note
    }
    dice = Dice.of(1, 20, figure.total + sum(best.values()))
    why = f"Fortitude against {venom.name.lower()}{which}"
    if not actor.ask(why, dice, "poison", dc=venom.dc, naturals=True).passed:
        for affliction in harms:
            if not actor.dead:
                _afflict(actor, affliction, venom.name.lower())


def _afflict(actor: Actor, affliction: Affliction, cause: str) -> None:
    dice = Dice.parse(affliction.dice or "0")
    if affliction.ability:
        points = actor.amount(f"{ABILITY_NAMES[affliction.ability]} lost to {cause}", dice)
        harm.lose_abilities(actor, {affliction.ability: points}, cause, drain=affliction.drain)
    elif affliction.effect:
        count = actor.amount(f"how long {affliction.effect.lower()} from {cause}", dice)
        start_effect(actor, affliction.effect, count * affliction.unit or None)
    else:
        harm.strike(actor, actor.amount(f"damage from {cause}", dice), Blow("X", cause))


def drain_levels(actor: Actor, count: int, dc: int | None = None, seconds: int | None = None) -> None:
    """With a `dc`, each takes a save after a day. With only `seconds`, they fade. With neither, they stay."""
    if actor.dead or not actor.living or actor.body.has("immune:energy drain"):
        actor.log(f"{actor.name} cannot be drained of levels.")
        return
    wait = DAY if seconds is None and dc is not None else seconds
    status, level = actor.creature.status, actor.body.level
    added = (NegativeLevel(None if wait is None else actor.now + wait, dc),) * count
    levels = (*status.negative_levels, *added)[:level]
    actor.edit(
        f"{actor.name} gains {counted(count, 'negative level')}.", status=replace(status, negative_levels=levels)
    )
    if len(levels) >= level and not actor.dead:
        actor.die("has as many negative levels as Hit Dice")


def restore_levels(actor: Actor, count: int) -> None:
    status = actor.creature.status
    if count := min(count, len(status.negative_levels)):
        text = f"{actor.name} is rid of {counted(count, 'negative level')}."
        actor.edit(text, status=replace(status, negative_levels=status.negative_levels[count:]))


def level_saves(actor: Actor) -> None:
    for due in [level for level in actor.creature.status.negative_levels if is_due(level.due_at, actor.now)]:
        lost = due.dc is not None and not actor.fortitude("to throw off a negative level", due.dc, "negative-level")
        status = actor.creature.status
        levels = list(status.negative_levels)
        levels.remove(due)
        text = f"{actor.name} has lost a level for good." if lost else f"A negative level leaves {actor.name}."
        actor.edit(text, status=replace(status, negative_levels=(*levels, *[NegativeLevel(lost=True)] * lost)))
