"""Injuries as they were before a change of system, so that changing again loses nothing to rounding."""

from woundbook_rules.base.record import replace
from woundbook_rules.engine.case import Case
from woundbook_rules.state.creature import Former
from woundbook_rules.systems.health import Health
from woundbook_rules.systems.registry import SYSTEMS


def remember(old: Case, became: Health) -> Former:
    limits, creature = old.system.thresholds(old), old.creature
    return Former(creature.health, became, old.now, limits.drops, limits.dies, creature.dead, creature.round_at)


def _with_health(case: Case, health: Health) -> Case:
    system = next(key for key, system in SYSTEMS.items() if type(system.unhurt()) is type(health))
    return Case(replace(case.game, system=system), replace(case.creature, health=health, former=None))


def original(case: Case) -> Case | None:
    """The creature in the system in which it was hurt, while its damage and what it can take are still the same."""
    former = case.creature.former
    if former is None or former.dead != case.dead or type(former.became) is not type(case.health):
        return None
    if case.system.damage(_with_health(case, former.became)) != case.system.damage(case):
        return None
    old = _with_health(case, former.health)
    limits = old.system.thresholds(old)
    if (limits.drops, limits.dies) != (former.drops, former.dies):
        return None
    return Case(old.game, replace(old.creature, round_at=former.round_at))


def source(case: Case) -> Case:
    """What to convert: the original if nothing has happened since, or else the creature as it is."""
    former, old = case.creature.former, original(case)
    if former and old and (former.at, former.became, old.awake) == (case.now, case.health, case.awake):
        return old
    return case
