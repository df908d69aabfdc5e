"""Bringing the dead back."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics.afflictions import cure_poison, restore_levels
from woundbook_rules.mechanics.harm import regain_abilities


def raise_dead(actor: Actor, damage: int | None = None) -> None:
    """Alive and stable. Unless `damage` says otherwise, they keep what they had, short of what would drop them."""
    if not actor.dead:
        raise Refusal(f"{actor.name} is not dead.")
    for drain in (False, True):
        while actor.body.score("con") == 0 and actor.creature.status.lost(drain=drain).get("con"):
            regain_abilities(actor, {"con": 1}, drain=drain)
    if actor.body.score("con") == 0:
        raise Refusal(f"{actor.name} cannot live with a Constitution of 0. Change the score first.")
    system = actor.system
    # A count that has run past its end moves the thresholds with it.
    limits = system.thresholds(Being(actor.game, replace(actor.creature, health=system.unhurt())))
    if damage is None:
        # Under hit points the last damage short of dropping would leave them disabled, so stay one clear of it.
        damage = min(system.damage(actor), (limits.hindered if system.uses_hit_points else limits.drops) - 1)
    cure_poison(actor)  # while still dead: any change to the living would find the old damage fatal
    if (excess := len(actor.creature.status.negative_levels) - actor.body.level + 1) > 0:
        restore_levels(actor, excess)
    actor.update(dead=False)
    system.restart_timers(actor)
    system.set_by_hand(actor, {"damage": max(0, damage), "nonlethal": 0, "stable": True})
    if actor.dead:
        raise Refusal(f"{actor.name} would die again at once. Give them more hit points first.")
    actor.log(f"{actor.name} is raised from the dead.")
