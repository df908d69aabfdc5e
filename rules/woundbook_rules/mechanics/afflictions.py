"""Negative levels, collapsing, and ridding a creature of poison."""

from woundbook_rules.base.clock import DAY, is_due
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.engine.actor import Actor
from woundbook_rules.mechanics import harm
from woundbook_rules.model.status import NegativeLevel


def cure_poison(actor: Actor) -> bool:
    status = actor.creature.status
    if doses := status.doses:
        kept = tuple(effect for effect in status.effects if effect not in doses)
        actor.edit(f"The poison in {actor.name} is neutralized.", status=replace(status, effects=kept))
    return bool(doses)


def drop(actor: Actor, cause: str, *, dying: bool) -> None:
    """To 0 hit points, under a system that has them, or to the least damage at which it is dying."""
    system, limits = actor.system, actor.system.thresholds(actor)
    if not dying and not system.uses_hit_points:
        return
    damage = max(limits.drops if dying else actor.value("hp_max"), system.damage(actor))
    system.set_by_hand(actor, {"damage": damage, "stable": 0})
    while dying and not actor.dying and "stable" not in actor.conditions and (damage := damage + 1) < limits.dies:
        system.set_by_hand(actor, {"damage": damage, "stable": 0})
    actor.log(f"{actor.name} {'is dying' if actor.dying else 'collapses'} ({cause}).")


def drain_levels(actor: Actor, count: int, dc: int | None = None, seconds: int | None = None) -> None:
    """With a `dc`, each takes a save after a day. With only `seconds`, they fade. With neither, they stay."""
    if actor.dead:
        actor.log(f"{actor.name} is dead, and cannot be drained of levels.")
        return
    if harm.is_spared(actor, "Energy drain", frozenset({"energy drain"})):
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
        lost = due.dc is not None and not actor.fortitude(
            "to throw off a negative level", due.dc, "negative-level", "energy drain"
        )
        status = actor.creature.status
        levels = list(status.negative_levels)
        levels.remove(due)
        text = f"{actor.name} has lost a level for good." if lost else f"A negative level leaves {actor.name}."
        actor.edit(text, status=replace(status, negative_levels=(*levels, *[NegativeLevel(lost=True)] * lost)))
