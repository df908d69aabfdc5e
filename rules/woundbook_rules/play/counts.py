"""When a creature leaves a fight, its turn and the effects that went by its count pass to the next."""

from woundbook_rules.base.clock import ROUND
from woundbook_rules.base.record import replace
from woundbook_rules.engine.table import Table
from woundbook_rules.model.fight import Fight
from woundbook_rules.model.status import Effect
from woundbook_rules.play.turns import begin_turn, next_turn


def _moved(effect: Effect, count: int, seconds: int) -> Effect:
    times = {key: getattr(effect, key) for key in ("ends_at", "began_at", "beat_at")}
    return replace(effect, count=count, **{key: time + seconds for key, time in times.items() if time is not None})


def close_ranks(table: Table, before: Fight | None) -> None:
    if before is None or (fight := table.game.fight) is None or len(fight.order) >= len(before.order):
        return
    _hand_on_counts(table, before, fight)
    turn_passed = fight.place_of(before.acting.creature) is None and fight.acting.last_round < fight.round_at(table.now)
    if turn_passed and not begin_turn(table):
        next_turn(table)


def _hand_on_counts(table: Table, before: Fight, fight: Fight) -> None:
    """After the last count comes the first of the next round."""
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
