"""What the clock does to a sheet: effects end, saves fall due, and a night brings slots and uses back."""

from woundbook_rules.base.clock import earliest, is_due
from woundbook_rules.base.record import replace
from woundbook_rules.engine.table import Actor
from woundbook_rules.mechanics.afflictions import level_saves, second_saves
from woundbook_rules.mechanics.effects import end_effects
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.status import Effect


def next_expiry(creature: Creature) -> int | None:
    return earliest(*(effect.ends_at for effect in creature.status.effects))


def next_due(creature: Creature) -> int | None:
    status = creature.status
    return earliest(*(dose.due_at for dose in status.doses), *(level.due_at for level in status.negative_levels))


def expire_effects(actor: Actor) -> None:
    if actor.creature.status.effects:
        end_effects(actor, lambda effect: is_due(effect.ends_at, actor.now))


def owed_saves(actor: Actor) -> None:
    second_saves(actor)
    if not actor.dead:
        level_saves(actor)


def refresh_day(actor: Actor) -> None:
    """After a night's rest. The same spells stay prepared."""

    def slept_off(effect: Effect) -> bool:
        definition = actor.body.library.effects.find(effect.name)
        return definition is not None and definition.ends_with_rest

    end_effects(actor, slept_off)
    refresh_uses(actor)


def refresh_uses(actor: Actor) -> None:
    status = actor.creature.status
    waiting = {name: moment for name, moment in status.renews_at.items() if not is_due(moment, actor.now)}
    used = {name: count for name, count in status.used.items() if name in waiting}
    back = [*["spells"] * bool(status.cast), *["daily uses"] * (used != status.used)]
    if back:
        status = replace(status, used=used, renews_at=waiting, cast={})
        actor.edit(f"{actor.name} has their {' and '.join(back)} back.", status=status)
