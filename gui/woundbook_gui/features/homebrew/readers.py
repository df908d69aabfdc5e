"""The text of a homebrew form's fields, read into values and written from them."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import capitalized, fold, plain, whole_number
from woundbook_rules.building.measures import decimal_text
from woundbook_rules.model.basics import MAX_LEVELS

Value = TypeVar("Value")
SlotRows = tuple[tuple[int | None, ...], ...]

_DICE = re.compile(r"([1-9][0-9]?)?(d(?:100|[1-9][0-9]?)(?:[+-][0-9]{1,4})?)|[0-9]{0,4}")
_PAIR = re.compile(r"(.*?)[ :]*([0-9][0-9.]*)")
_SPELL_LEVELS = 10
_MOST_SLOTS = 100


def read_dice(text: str) -> str:
    if not (found := _DICE.fullmatch(fold(text).replace(" ", ""))):
        raise Refusal(f"“{text.strip()}” is not dice. Write 1d6, 2d4+1 or a number.")
    return f"{found[1] or 1}{found[2]}" if found[2] else found[0]


def read_levels(text: str) -> tuple[int, ...]:
    """Reads "1-5, 7, 9"."""
    levels: set[int] = set()
    for part in re.findall(r"[^\s,;]+", re.sub(r" ?- ?", "-", fold(text))):
        ends = [whole_number(end, "A level", 1, MAX_LEVELS) for end in part.split("-", 1)]
        levels.update(range(min(ends), max(ends) + 1))
    return tuple(sorted(levels))


def levels_text(levels: tuple[int, ...]) -> str:
    return ", ".join(map(str, levels))


def read_pairs(text: str, name: Callable[[str], str], value: Callable[[str], Value], example: str) -> dict[str, Value]:
    """Reads "Wizard 3, Sorcerer 3", or "Wizard/Sorcerer 3"."""
    pairs: dict[str, Value] = {}
    for part in filter(None, map(str.strip, re.split(r"[,;]", plain(text)))):
        if not (found := _PAIR.fullmatch(part[:400])) or not found[1]:
            raise Refusal(f"“{part}” needs a name and a number, as in {example}.")
        pairs |= {name(each.strip()): value(found[2]) for each in found[1].split("/")}
    return pairs


def pairs_text(pairs: Mapping[str, float]) -> str:
    return ", ".join(f"{capitalized(name)} {decimal_text(value, '')}" for name, value in pairs.items())


def read_slots(text: str) -> SlotRows:
    """A line for each class level, as "4: 5 3 2". A line with no level is for the next one."""
    rows: list[tuple[int | None, ...]] = []
    for line in filter(None, map(fold, text.splitlines())):
        level, _, counts = line.rpartition(":")
        number = whole_number(level, "A class level", 1, MAX_LEVELS) if level else len(rows) + 1
        words = re.findall(r"[^\s,;]+", counts)
        if not len(rows) < number <= MAX_LEVELS:
            raise Refusal(f"“{line}” is out of order: the class levels go up from 1, to {MAX_LEVELS} at most.")
        if len(words) > _SPELL_LEVELS:
            raise Refusal(f"“{line}” has more than {_SPELL_LEVELS} figures, for spell levels 0 to 9.")
        rows += [rows[-1] if rows else ()] * (number - len(rows) - 1)
        rows.append(
            tuple(None if word == "-" else whole_number(word, "A count of spells", 0, _MOST_SLOTS) for word in words)
        )
    return tuple(rows)


def slots_text(rows: SlotRows) -> str:
    lines = ("  ".join("-" if count is None else str(count) for count in row) for row in rows)
    return "\n".join(f"{level}:  {line}".rstrip() for level, line in enumerate(lines, 1))
