"""Someone who rages, in whichever temper they are not in now."""

import re
from typing import NamedTuple

from woundbook_rules.base.record import replace
from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics.effects import usual_duration
from woundbook_rules.model.status import Effect

_RAGE = re.compile(r"\b(rage|frenzy)\b", re.IGNORECASE)


class Temper(NamedTuple):
    name: str
    being: Being
    seconds: int | None = None


def other_temper(being: Being) -> Temper | None:
    """The same creature under the real effect, or without it if it is raging already."""
    effects = being.creature.status.effects
    if any(_RAGE.search(effect.name) for effect in effects):
        return Temper("Not raging", calm(being))
    for use in being.body.uses:
        if _RAGE.search(use.definition.effect):
            rage = Effect(use.definition.effect, level=use.level)
            definition = being.body.library.effects.find(rage.name)
            seconds = usual_duration(being, definition, rage) if definition else None
            return Temper("Raging", with_effects(being, (*effects, rage)), seconds)
    return None


def calm(being: Being) -> Being:
    return with_effects(being, tuple(each for each in being.creature.status.effects if not _RAGE.search(each.name)))


def with_effects(being: Being, effects: tuple[Effect, ...]) -> Being:
    return Being(being.game, replace(being.creature, status=replace(being.creature.status, effects=effects)))
