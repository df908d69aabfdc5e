"""The passing of time: one loop asks what is due next and jumps there."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from woundbook_rules.base.clock import ROUND, earliest, is_due
from woundbook_rules.engine.table import Actor, Table
from woundbook_rules.mechanics import upkeep
from woundbook_rules.mechanics.temporary import expire_temporary


def advance(table: Table, seconds: int, in_turns: Collection[int] = ()) -> bool:
    """Moves the clock, and says whether it got all the way. It halts when a party member starts dying or dies.

    For the creatures `in_turns`, rounds and the ends of effects wait for `take_turn`.
    """
    end = table.now + seconds
    actors = list(table.actors())
    for actor in actors:
        # A round that waited for a turn is played at the end of the next 6 seconds, and not twice.
        if actor.id not in in_turns and is_due(actor.creature.round_at, table.now):
            actor.update(round_at=table.now + ROUND)
    due = [_next_due(actor, actor.id in in_turns) for actor in actors]
    while not table.halted and (moment := earliest(*due)) is not None and moment <= end:
        table.update(seconds=max(moment, table.now))
        for place, actor in enumerate(actors):
            if is_due(due[place], table.now):
                held = actor.id in in_turns
                _instant(actor, expiry=not held, round_ends=not held and is_due(actor.creature.round_at, table.now))
                due[place] = _next_due(actor, held)
    if not table.halted:
        table.update(seconds=end)
    return table.now == end


def take_turn(actor: Actor) -> None:
    """What happens each round, on this creature's turn in a fight."""
    _instant(actor, expiry=True, round_ends=True)


def next_event(table: Table) -> int | None:
    """When anything is next due to anyone."""
    return earliest(*(_next_due(actor, held=False) for actor in table.actors()))


def arm_rounds(actor: Actor) -> None:
    """Rounds are counted from their cause, and only while something happens in them."""
    wanted = not actor.dead and (actor.system.needs_rounds(actor) or _fast_healing(actor) > 0)
    if wanted != (actor.creature.round_at is not None):
        actor.update(round_at=actor.now + ROUND if wanted else None)


@contextmanager
def watching(actor: Actor) -> Iterator[None]:
    """Halts time if, within the block, a party member starts dying or dies."""
    was_dead, was_dying = actor.dead, actor.dying
    yield
    if actor.creature.side == "party" and not was_dead and (actor.dead or (actor.dying and not was_dying)):
        reason = f"{actor.name} {'has died' if actor.dead else 'is dying'}."
        actor.table.halted = f"{actor.table.halted} {reason}".strip()
        actor.log(f"Time halts: {reason}", "halt")


def _fast_healing(actor: Actor) -> int:
    rate = actor.body.figure("fast_healing").total
    return rate if rate > 0 and (actor.system.damage(actor) or actor.system.nonlethal(actor)) else 0


def _next_due(actor: Actor, held: bool) -> int | None:
    arm_rounds(actor)
    creature = actor.creature
    each_round = (
        () if held else (creature.round_at, upkeep.next_expiry(creature), *(t.ends_at for t in creature.temporary))
    )
    if actor.dead:
        return earliest(*each_round)
    return earliest(*each_round, actor.system.next_due(actor), upkeep.next_due(creature))


def _instant(actor: Actor, *, expiry: bool, round_ends: bool) -> None:
    system = actor.system
    actor.table.spend(1)
    with watching(actor):
        # Whoever starts dying in this instant has a whole round before it gets worse.
        round_owed = round_ends and not actor.dead and system.needs_rounds(actor)
        if expiry:
            upkeep.expire_effects(actor)
            expire_temporary(actor)
        if round_ends and actor.creature.round_at is not None:
            actor.update(round_at=actor.now + ROUND)
        if round_owed and not actor.dead and system.needs_rounds(actor):
            system.each_round(actor)
        for step in (system.worsen, system.owed_saves, upkeep.owed_saves, system.mend):
            if not actor.dead:
                step(actor)
        if round_ends and not actor.dead and (rate := _fast_healing(actor)):
            system.fast_heal(actor, rate)
        arm_rounds(actor)
