"""Someone who rages, in whichever temper they are not in now."""

import re
from typing import NamedTuple

from woundbook_rules.case import Case
from woundbook_rules.record import replace
from woundbook_rules.sheet.status import Effect

_RAGE = re.compile(r"\b(rage|frenzy)\b", re.IGNORECASE)


class Temper(NamedTuple):
    name: str
    case: Case


def other_temper(case: Case) -> Temper | None:
    """The same creature under the real effect, or without it if it is raging already."""
    effects = case.creature.status.effects
    if rages := [effect for effect in effects if _RAGE.search(effect.name)]:
        return Temper("After the rage", with_effects(case, tuple(each for each in effects if each not in rages)))
    for use in case.body.uses:
        if _RAGE.search(use.definition.effect):
            return Temper("Raging", with_effects(case, (*effects, Effect(use.definition.effect, level=use.level))))
    return None


def with_effects(case: Case, effects: tuple[Effect, ...]) -> Case:
    return Case(case.game, replace(case.creature, status=replace(case.creature.status, effects=effects)))
