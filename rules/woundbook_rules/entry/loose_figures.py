"""Figures typed without their `=`, as in "Brenna level 3 hp 28", which must never become part of a name."""

import re
from collections.abc import Iterable

from woundbook_rules.model.basics import SIZES
from woundbook_rules.sheet.bare import FIGURE_ALIASES, FIGURE_KEYS

# A challenge rating or experience is no figure to set, but it is better refused than taken for a name.
_KEYS = (*FIGURE_KEYS, *FIGURE_ALIASES, "cr", "xp")
_START = r"(?<![^ ,;(])"
_NUMBER = r"[+\-−–]?[0-9]"


def _labelled(keys: Iterable[str]) -> str:
    spellings = "|".join(re.escape(key).replace("_", "[-_ ]") for key in sorted(keys, key=len, reverse=True))
    figure = rf"({spellings})(?::? ?(?={_NUMBER})|:? (?=[-–—](?![^ ,;])))"
    return rf"(?i){_START}(?:{figure}|(size):? (?=(?:{'|'.join(SIZES)})\b))"


def _unit_first(text: str) -> str:
    """Reads "28 hp" and "3rd level", unless a figure follows the word."""
    pattern = rf"(?i){_START}([0-9]+)(?:st|nd|rd|th)?[ -]?(hp|hd|ac|level)(?![^ ,;)])(?!:? ?=)"
    last = list(re.finditer(pattern, text))[-1:]
    if last and not re.match(rf":? {_NUMBER}", text[last[0].end() :]):
        return re.sub(pattern, r"\2=\1", text)
    return text


def with_signs(text: str, skills: Iterable[str] = (), *, named: bool = True) -> str:
    """The text with each figure as `key=value`. If it is `named`, its first word is part of the name in any case.

    `skills` count only after another figure, as many of them make good names.
    """
    name, space, rest = text.partition(" ") if named else ("", "", text)

    def signed(found: re.Match[str]) -> str:
        return f"{(found[1] or found[2]).replace(' ', '_')}="

    rest = re.sub(_labelled(_KEYS), signed, _unit_first(rest))
    before, sign, figures = rest.partition("=") if named else ("", "", rest)
    if sign or not named:
        figures = re.sub(_labelled([*_KEYS, *(skill.replace(" ", "_") for skill in skills)]), signed, figures)
    rest = before + sign + figures
    return name + space + re.sub(r"\(([^()=]*=[^()]*)\)$", r"\1", rest)
