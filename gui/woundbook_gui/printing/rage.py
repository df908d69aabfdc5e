"""Someone who rages, in whichever temper they are not in now."""

import re
from typing import NamedTuple

from woundbook_rules.base.record import replace
from woundbook_rules.engine.case import Case
from woundbook_rules.mechanics.effects import usual_duration
from woundbook_rules.sheet.status import Effect

_RAGE = re.compile(r"\b(rage|frenzy)\b", re.IGNORECASE)


class Temper(NamedTuple):
    name: str
    case: Case
    seconds: int | None = None


def other_temper(case: Case) -> Temper | None:
    """The same creature under the real effect, or without it if it is raging already."""
    effects = case.creature.status.effects
    if any(_RAGE.search(effect.name) for effect in effects):
        return Temper("Not raging", calm(case))
    for use in case.body.uses:
        if _RAGE.search(use.definition.effect):
            rage = Effect(use.definition.effect, level=use.level)
            definition = case.body.library.effects.find(rage.name)
            seconds = usual_duration(case, definition, rage) if definition else None
            return Temper("Raging", with_effects(case, (*effects, rage)), seconds)
    return None


def calm(case: Case) -> Case:
    return with_effects(case, tuple(each for each in case.creature.status.effects if not _RAGE.search(each.name)))


def with_effects(case: Case, effects: tuple[Effect, ...]) -> Case:
    return Case(case.game, replace(case.creature, status=replace(case.creature.status, effects=effects)))
