"""Getting up, whether a condition or the damage system put one on the ground."""

from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics.effects import effects_named, end_effects
from woundbook_rules.mechanics.holds import effect_on

PRONE = "Prone"


def is_down(being: Being) -> bool:
    return "prone" in being.injury_conditions or effect_on(being, PRONE) is not None


def get_up(actor: Actor) -> None:
    actor.system.stand_up(actor)
    end_effects(actor, effects_named(PRONE))
