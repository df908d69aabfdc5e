"""Keeping effects to their place in the order when whoever caused them leaves the fight."""

from woundbook_rules.base.clock import ROUND
from woundbook_rules.base.record import replace
from woundbook_rules.engine.table import Table
from woundbook_rules.model.fight import Fight
from woundbook_rules.model.status import Effect


def _moved(effect: Effect, count: int, seconds: int) -> Effect:
    times = {key: getattr(effect, key) for key in ("ends_at", "began_at", "beat_at")}
    return replace(effect, count=count, **{key: time + seconds for key, time in times.items() if time is not None})


def hand_on_counts(table: Table, before: Fight | None) -> None:
    """They go by the next count instead. After the last, that is the first of the next round."""
    if before is None or (fight := table.game.fight) is None or len(fight.order) >= len(before.order):
        return
    order, staying = [one.creature for one in before.order], {one.creature for one in fight.order}
    heirs = {
        gone: next(((one, 0) for one in order[place:] if one in staying), (fight.order[0].creature, ROUND))
        for place, gone in enumerate(order)
        if gone not in staying
    }
    for actor in table.actors():
        status = actor.creature.status
        effects = tuple(_moved(one, *heirs[one.count]) if one.count in heirs else one for one in status.effects)
        if effects != status.effects:
            actor.update(status=replace(status, effects=effects))
