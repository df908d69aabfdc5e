"""Injuries as they were before a change of system, so that changing again loses nothing to rounding."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import system_of
from woundbook_rules.model.creature import Former
from woundbook_rules.model.health import Health


def remember(old: Being, became: Health) -> Former:
    limits, creature = old.system.thresholds(old), old.creature
    return Former(creature.health, became, old.now, limits.drops, limits.dies, creature.dead, creature.round_at)


def _with_health(being: Being, health: Health) -> Being:
    key = system_of(health, being.game.homebrew).key
    return Being(replace(being.game, system=key), replace(being.creature, health=health, former=None))


def original(being: Being) -> Being | None:
    """The creature in the system in which it was hurt, while its damage and what it can take are still the same."""
    former = being.creature.former
    if former is None or former.dead != being.dead or type(former.became) is not type(being.health):
        return None
    try:
        became, old = _with_health(being, former.became), _with_health(being, former.health)
    except Refusal:  # a declared system that this game does not have
        return None
    if became.system is not being.system or being.system.damage(became) != being.system.damage(being):
        return None
    limits = old.system.thresholds(old)
    if (limits.drops, limits.dies) != (former.drops, former.dies):
        return None
    return Being(old.game, replace(old.creature, round_at=former.round_at))


def source(being: Being) -> Being:
    """What to convert: the original if nothing has happened since, or else the creature as it is."""
    former, old = being.creature.former, original(being)
    if former and old and (former.at, former.became, old.awake) == (being.now, being.health, being.awake):
        return old
    return being
