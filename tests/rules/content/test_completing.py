import random

import pytest

from woundbook_rules.content.built_in import built_in
from woundbook_rules.content.completing import Vocabulary, complete
from woundbook_rules.content.library import library_of
from woundbook_rules.content.proofreading import Proofreader
from woundbook_rules.model.definitions import EffectDefinition, Feat
from woundbook_rules.model.homebrew import Homebrew

LIBRARY = library_of(Homebrew())
RULES, STEPS = Vocabulary(LIBRARY, ["Tentacle"]), Vocabulary(LIBRARY, steps=True)


def finished(vocabulary, before):
    start, options = complete(vocabulary, before)
    return [before[:start] + option for option in options]


@pytest.mark.parametrize(
    ("vocabulary", "before", "after"),
    [
        (RULES, "imm", "immune to"),
        (RULES, "immune to poison, sl", "immune to poison, sleep"),
        (RULES, "+2 mor", "+2 morale"),
        (RULES, "+2 morale to move s", "+2 morale to Move Silently"),
        (RULES, "+4 Str, −2 de", "+4 Str, −2 Dexterity"),
        (RULES, "+2 to rage", "+2 to Rage uses"),
        (RULES, "+2 Str wh", "+2 Str while"),
        (RULES, "+2 Str while rag", "+2 Str while raging"),
        (RULES, "+2 to Will against fe", "+2 to Will against fear"),
        (RULES, "HAS  eva", "HAS  evasion"),
        (RULES, "on hit with ten", "on hit with Tentacle"),
        (RULES, "on hit: fortitude n", "on hit: fortitude negates"),
        (RULES, "toggle Stance: imm", "toggle Stance: immune to"),
        (RULES, "spell-like at will: Haste, fireb", "spell-like at will: Haste, Fireball"),
        (RULES, "use Roar, 1 a day: Will negates; apply shak", "use Roar, 1 a day: Will negates; apply Shaken"),
        (STEPS, "damage 2d6 fire, ref", "damage 2d6 fire, Reflex half"),
        (STEPS, "apply Shaken for 1d4 r", "apply Shaken for 1d4 rounds"),
        (STEPS, "cast protection from ev", 'cast "Protection from Evil"'),
        (STEPS, "poison damage 1d6 Con then dr", "poison damage 1d6 Con then drain"),
        (STEPS, "heal 1d8+lev", "heal 1d8+level"),
    ],
)
def test_what_is_offered(vocabulary, before, after):
    assert after in finished(vocabulary, before)


def test_nothing_is_offered_that_would_be_refused_or_is_whole():
    assert finished(RULES, "las") == finished(RULES, "on exp") == finished(RULES, "has evasion") == []
    assert finished(Vocabulary(LIBRARY, effect=True), "las") == ["lasts"]


def test_an_offer_goes_on_from_what_is_typed():
    lines, chance = [line for effect in built_in(EffectDefinition) for line in effect.rules], random.Random(1)
    for line in chance.choices(lines, k=300):
        before = line[: chance.randrange(len(line))]
        start, options = complete(RULES, before)
        assert all(option.lstrip('"').lower().startswith(before[start:].lstrip('"').lower()) for option in options)


def test_steps_are_read_with_their_else_and_their_brackets():
    lines = ["if undead: [heal 1", "kill]", "else: damage 1d6;", "", "dance"]
    proofs = Proofreader(LIBRARY, steps=True).proofs(lines)
    assert {place: (len(proof.lines), proof.faulty) for place, proof in proofs.items()} == {0: (3, False), 4: (1, True)}


def test_a_rule_can_name_what_a_later_line_declares_and_a_choice_needs_one():
    lines = ["+2 Str while zealous", "is zealous", "+1 to {choice} attacks"]
    proofs = Proofreader(LIBRARY).proofs(lines)
    assert ([proof.faulty for proof in proofs.values()], proofs[0].lines) == ([False, False, True], (lines[0],))
    assert not Proofreader(LIBRARY, owner=Feat("Focus", choose="weapon")).proofs(lines)[2].faulty
