"""What is typed or printed after a weapon's damage, such as "1d6 fire" or "2d6 against evil", as rules."""

import re
from functools import lru_cache

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import fold
from woundbook_rules.content.conditions import Test
from woundbook_rules.content.rule_reader import DAMAGE_LABELS, read_rules
from woundbook_rules.content.rules import Change
from woundbook_rules.content.tags import ALIGNED, SOURCE_TAGS, TYPES

_JOINT = r"[,;] ?| (?:plus|and|\+) (?=\+?[0-9]|[a-z ]+$)"
_RIDER = (
    rf"\+?([1-9][0-9]?d[1-9][0-9]?(?:[+-][0-9]{{1,3}})?|[1-9][0-9]{{0,2}})(?: points? of)?"
    rf"(?: ({'|'.join(DAMAGE_LABELS)})| (holy|unholy|lawful|chaotic|bane))?( damage)?( (?:against|vs\.?) .+)?"
)
_KNOWN = frozenset((*TYPES, *ALIGNED, *SOURCE_TAGS))
_OPPOSED = {"holy": "evil", "unholy": "good", "lawful": "chaotic", "chaotic": "lawful"}


def _rule(clause: str) -> str:
    """Empty for what is not damage. A foe that the app cannot tell is asked about at the roll."""
    found = re.fullmatch(_RIDER, fold(clause).removeprefix("plus ").removeprefix("and "))
    if not found or not ("d" in found[1] or found[2] or found[3] or found[4]):
        return ""
    dice, label, word, _, when = found.groups("")
    line = f"+{dice} {label} damage" if label else f"+{dice} damage"
    when = when or (f" against {_OPPOSED[word]}" if word in _OPPOSED else " against its chosen foe" * (word == "bane"))
    try:
        tests = (test for rule in read_rules(line + when) if isinstance(rule, Change) for test in rule.when.tests)
        known = all(isinstance(test, Test) and test.tags <= _KNOWN for test in tests)
    except Refusal:
        known = False
    return line + when if known else '{} "{}"'.format(line, when.strip().replace('"', "'"))


@lru_cache(maxsize=512)
def _clauses(text: str) -> tuple[tuple[str, str], ...]:
    clauses = re.split(_JOINT, text, flags=re.IGNORECASE) if text else ()
    return tuple((clause.strip(), _rule(clause)) for clause in clauses if clause.strip())


def rider_rules(text: str) -> tuple[str, ...]:
    return tuple(rule for _, rule in _clauses(text) if rule)


def unapplied_in(text: str) -> list[str]:
    """The rest, which is left to the table: "1d4 Con", "slime"."""
    return [clause for clause, rule in _clauses(text) if not rule]
