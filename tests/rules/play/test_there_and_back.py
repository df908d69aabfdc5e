"""Changing system, and back."""

import random
from contextlib import suppress
from itertools import permutations

import msgspec
import pytest

from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.actions.rules import ChangeSystem
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.model.game import Game
from woundbook_rules.play.play import play as play_action
from woundbook_rules.systems.registry import SYSTEMS

ADA = "add Ada hp=40"
LINES = (
    *("hit 3s", "hit 7p", "hit 12b", "hit 1d20s", "subdual 6", "subdual 15", "heal 4", "wait 6s", "wait 40m"),
    *("save 20", "track Sanity will", "state stable=on", "state unconscious=off", "temp 5", "ability con -3"),
)


def changed(game, system):
    """By way of the file's text, as between two commands."""
    game = play_action(game, ChangeSystem(system), FixedLuck(good=True)).game
    return msgspec.json.decode(msgspec.json.encode(game), type=Game)


WITH_DECLARED = [trio for trio in permutations(EVERY_SYSTEM, 3) if not SYSTEMS.keys() >= set(trio)]


@pytest.mark.parametrize(("home", "away", "third"), [*permutations(SYSTEMS, 3), *WITH_DECLARED[::7]])
def test_any_injuries_come_back_exactly(home, away, third):
    chance = random.Random(home + away + third)
    play = Play(home, "add Ada hp=24", "add Bo hp=9", "monster ghoul", die=lambda sides: chance.randint(1, sides))
    for _ in range(40):
        with suppress(Refusal):
            play(f"{chance.choice(('Ada', 'Ada', 'Bo', 'Ghoul'))}: {chance.choice(LINES)}")
        there = changed(play.game, away)
        further = changed(there, third)
        assert changed(there, home) == changed(further, home) == play.game
        assert changed(further, away) == there


def test_the_journal_names_the_loss_going_and_none_coming_back():
    play = Play("hp", ADA, "hit 3", "system save")
    assert play.history.journal[-1].text.startswith("The exact damage becomes a step (Ada). Changing back")
    assert play("system hp")["hp"] == 37
    assert play.history.journal[-1].text == "Ada’s injuries are as they were."


def test_a_third_system_starts_from_the_exact_figure():
    assert Play("hp", ADA, "hit 3", "system save", "system wounds")["hp"] == 37


def test_time_alone_keeps_the_damage_but_not_what_would_have_faded():
    play = Play("hp", ADA, "hit 3", "subdual 2", "system save", "wait 5h", "system hp")
    assert play["hp", "nonlethal"] == (37, 0)


def test_a_new_injury_is_not_taken_for_the_old_one():
    play = Play("hp", ADA, "hit 3", "system save", "state damage=0", "state damage=1", "system hp")
    assert play["hp"] == 26  # a third of the 41 that drop her
    assert "the damage is an estimate (Ada)" in play.history.journal[-1].text


def test_an_old_figure_never_fells_someone_who_has_since_grown_frail():
    play = Play("hp", ADA, "hit 12", "system save", "set hp=6", "system hp")
    assert play["hp"] == 4


def test_an_edited_figure_stands():
    play = Play("hp", ADA, "hit 3")
    there = play_action(play.game, ChangeSystem("save", {play.being().id: 0}), FixedLuck(good=True)).game
    assert changed(there, "hp").creatures[0].health.damage == 0
