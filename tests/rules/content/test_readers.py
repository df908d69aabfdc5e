"""Any text is read or refused, and what is read means what it says."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz.fuzz import no_hanging, try_rules
from tests.fuzz.mutate import mutate_text
from tests.support.random_rules import built_in_lines, made_up, spliced
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT, MAX_DICE, MAX_RULE
from woundbook_rules.content.conditions import read_condition
from woundbook_rules.content.formulas import formula
from woundbook_rules.content.phrase import Phrase
from woundbook_rules.content.rule_reader import read_rules, rules_in
from woundbook_rules.content.rules import Unread
from woundbook_rules.content.step_reader import read_steps
from woundbook_rules.systems.registry import SYSTEMS

READERS = {
    "amount": formula,
    "when": lambda text: read_condition(Phrase(text)),
    "rule": read_rules,
    "steps": read_steps,
}


def is_read(kind, text):
    try:
        with no_hanging():
            READERS[kind](text)
    except Refusal as refusal:
        assert str(refusal)
        return False
    return True


@pytest.mark.parametrize("kind", READERS)
def test_a_spoilt_line_is_read_or_refused(kind):
    chance = random.Random(kind)
    lines = [made_up(chance, kind) for _ in range(400)]
    lines += [spliced(chance, kind) for _ in range(400) if kind in ("rule", "steps")]
    lines += [mutate_text(chance, line, lines) for line in lines]
    assert {is_read(kind, line) for line in lines} == {True, False}


@settings(max_examples=200)
@given(st.text() | st.text(' +-*/()[]";:,.{}=<d019levelif'))
def test_a_stored_line_is_never_lost_whatever_it_holds(text):
    for kind in ("amount", "when", "steps"):
        is_read(kind, text)
    if not is_read("rule", text):
        assert [type(rule) for rule in rules_in((text,))] == [Unread]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("amount", "(" * 9 + "1" + ")" * 9),
        ("amount", "1+" * 100 + "1"),
        ("amount", "__import__('os')"),
        ("amount", "9**9**9"),
        ("amount", "level.__class__"),
        ("steps", "if undead: " * 7 + "kill"),
        ("steps", "if undead: " + "[" * 1500 + "kill" + "]" * 1500),
        ("steps", "kill; " * MAX_RULE),
        ("rule", "toggle A: " * 300 + "+1 to AC"),
        ("rule", "+1 to AC, " * MAX_RULE),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_past_a_limit_or_is_code_is_refused(kind, text):
    assert not is_read(kind, text)


def _joined(parts):
    def combine(sign, left, right):
        value = {"+": int.__add__, "-": int.__sub__, "*": int.__mul__, "min": min, "max": max}[sign](left[1], right[1])
        return f"{sign}({left[0]}, {right[0]})" if sign.isalpha() else f"({left[0]}{sign}{right[0]})", value

    divided = st.builds(lambda part, by: (f"({part[0]}/{by})", part[1] // by), parts, st.integers(1, 5))
    return divided | st.builds(combine, st.sampled_from(["+", "-", "*", "min", "max"]), parts, parts)


_SUMS = st.recursive(st.integers(0, 7).map(lambda n: (str(n), n)) | st.just(("level", 7)), _joined, max_leaves=5)


@given(_SUMS.filter(lambda found: found[0].count("(") <= 7))
def test_an_amount_comes_to_what_arithmetic_gives(found):
    text, value = found
    assert formula(text).number({"level": 7}.__getitem__) == value


@pytest.mark.parametrize("value", [-MAX_AMOUNT, 0, 1, MAX_AMOUNT])
def test_an_amount_stays_within_the_limits_whatever_its_names_are_worth(value):
    chance, worked_out = random.Random(value), []
    for _ in range(300):
        with suppress(Refusal):
            worked_out.append(formula(made_up(chance, "amount")).dice(lambda name: value))
    assert len(worked_out) > 150
    assert [dice for dice in worked_out if len(dice.sides) > MAX_DICE or abs(dice.bonus) > MAX_AMOUNT] == []


@pytest.mark.parametrize("kind", ["rule", "steps"])
def test_letter_case_and_spacing_do_not_matter(kind):
    def shape(line):
        return [type(part) for part in READERS[kind](line)]

    lines = random.Random(kind).sample([line for line in built_in_lines(kind) if "{" not in line], 100)
    assert [line for line in lines if shape(f" {line.upper().replace(' ', '  ')} ") != shape(line)] == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("rules", "steps"),
    [
        (("on damage: damage 1",), "damage 1"),
        (("on start: apply Hex", "on end: apply Hex"), "end Hex"),
        (("on save: Will save", "on struck: touch; damage 1"), "Will save"),
        (("worsens to Shaken", "every 1 round: apply Hex"), "kill"),
        (("every 1 round: cast Jinx",), "every 1 round: on self: apply Hex"),
        (("every 1 round: every 1 round: every 1 round: heal 1",), "kill"),
        (("on death: raise", "on turn: kill"), "kill"),
        (("brings Hex", "worsens to Hex", "replaces Hex"), "apply Hex"),
        (("+con to Str", "+str to Con", "+hp_max to size", "+size to hit points"), "damage target.hp"),
        (("use Trick: cast Jinx", "shares damage 100"), "on self: apply Hex; apply Hex"),
    ],
)
def test_rules_that_feed_on_one_another_come_to_an_end(system, rules, steps):
    with no_hanging():
        assert try_rules(system, rules, (steps,), random.Random(1))
