"""Damage beside a weapon's own, read from words such as "1d6 fire"."""

import re

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import Record
from woundbook_rules.base.text import fold
from woundbook_rules.model.basics import ENERGIES, Energy

_EXTRA = re.compile(
    r"(?<![\w+-])\+?([1-9]\d?d[1-9]\d?(?:[+-]\d{1,3})?|[1-9]\d{0,2})(?![\w+-])(?: (?:points? of )?([a-z]+))?"
)
_OTHER_EXTRAS = ("holy", "unholy", "lawful", "chaotic", "bane", "damage")
_JOINT = re.compile(r"[,;] ?| (?:plus|and|\+) ", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:against|vs|versus|when|while|if|unless|only|on|to|per|crit\w*)\b")


class Extra(Record, frozen=True):
    """Damage beside a weapon's own, which a critical hit does not multiply."""

    dice: Dice
    label: str
    energy: Energy | None = None


def _in_clause(clause: str) -> list[Extra]:
    if _CONDITION.search(clause := fold(clause)):
        return []
    return [
        Extra(Dice.parse(dice), word, next((energy for energy in ENERGIES if energy == word), None))
        for dice, word in _EXTRA.findall(clause)
        if word in (*ENERGIES, *_OTHER_EXTRAS) or (not word and "d" in dice)
    ]


def extras_in(text: str) -> tuple[Extra, ...]:
    """The damage in "1d6 fire, 2d6 holy" that every hit deals."""
    return tuple(extra for clause in _JOINT.split(text) for extra in _in_clause(clause)) if text else ()


def unapplied_in(text: str) -> list[str]:
    """The rest, which is left to the table: "1d4 Con", "poison", "2d6 against evil"."""
    return [clause.strip() for clause in _JOINT.split(text) if clause.strip() and not _in_clause(clause)]
