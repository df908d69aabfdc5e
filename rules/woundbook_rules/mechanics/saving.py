"""Saving throws against spells and areas, and how much damage each leaves."""

import re
from typing import Literal, NamedTuple

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.text import fold
from woundbook_rules.engine.table import Actor
from woundbook_rules.model.basics import SAVE_WORDS, Save
from woundbook_rules.sheet.names import figure_name

Relief = Literal["half", "negates", "partial"]


class SpellSave(NamedTuple):
    """A "partial" save leaves the dice `instead`, if there are any, and is otherwise for the table to judge."""

    save: Save
    relief: Relief
    instead: Dice | None = None


def spell_save(text: str) -> SpellSave | None:
    """Reads a spell's line, such as `Reflex half`, `Will partial (half damage)` or `Fortitude partial (5d6)`."""
    words = fold(text)
    if not (found := re.search(rf"\b({'|'.join(SAVE_WORDS)}) (half|negates|partial)", words)):
        return None
    relief: Relief = "half" if "half" in words else "negates" if found[2] == "negates" else "partial"
    dice = re.search(r"\(([1-9][0-9]?d[1-9][0-9]?)\b", words)
    return SpellSave(SAVE_WORDS[found[1]], relief, Dice.parse(dice[1]) if dice else None)


def makes_save(actor: Actor, save: Save, dc: int) -> bool:
    return actor.saves(save, f"{figure_name(save)} save", dc, "area-save")


def after_save_for_half(actor: Actor, save: Save, made: bool, amount: int) -> int:
    evades = save == "ref" and actor.awake and "helpless" not in actor.conditions
    features = {fold(name) for row in actor.sheet.features if row.active for name in (row.feature.name, row.choice)}
    improved = evades and "improved evasion" in features
    if made and (improved or (evades and "evasion" in features)):
        return 0
    return max(min(1, amount), amount // 2) if made or improved else amount
