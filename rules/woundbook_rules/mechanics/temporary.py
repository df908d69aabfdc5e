"""Temporary hit points: granted, spent and expired."""

from woundbook_rules.base.clock import duration_text, is_due
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.engine.actor import Actor
from woundbook_rules.model.creature import Temporary


def grant_temporary(actor: Actor, dice: Dice, duration: int | None = None, source: str = "") -> None:
    """Grants add up, but a new one from a named source takes the place of its last."""
    if actor.system.rolls_temporary:
        amount = actor.amount("temporary hit points", dice)
        gain = counted(amount, "temporary hit point")
    else:
        amount = max(0, dice.average)
        gain = f"DR {max(1, dice.count)}/— in place of {dice} temporary hit points"
    kept = tuple(grant for grant in actor.creature.temporary if not source or grant.source != source)
    grant = Temporary(amount, dice.count, None if duration is None else actor.now + duration, source)
    actor.update(temporary=(*kept, grant) if amount else kept)
    lasting = "" if duration is None else f" for {duration_text(duration)}"
    actor.log(f"{actor.name} gains {gain}{lasting}{f' ({source})' if source else ''}.")


def drop_temporary(actor: Actor, source: str) -> None:
    """Takes back what a named source granted, as when its effect is ended early."""
    _keep(actor, tuple(grant for grant in actor.creature.temporary if grant.source != source))


def expire_temporary(actor: Actor) -> None:
    _keep(actor, tuple(grant for grant in actor.creature.temporary if not is_due(grant.ends_at, actor.now)))


def soak(actor: Actor, damage: int) -> int:
    """Spends temporary hit points, oldest first, and returns the damage that is left."""
    grants = []
    for grant in actor.creature.temporary:
        spent = min(grant.amount, damage)
        damage -= spent
        if grant.amount > spent:
            grants.append(replace(grant, amount=grant.amount - spent))
    if actor.creature.temporary:
        actor.update(temporary=tuple(grants))
    return damage


def _keep(actor: Actor, grants: tuple[Temporary, ...]) -> None:
    if grants != actor.creature.temporary:
        actor.update(temporary=grants)
        actor.log(f"{actor.name}’s temporary hit points end.")
