from itertools import permutations

import pytest

from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.actions.bring_back import BringBack
from woundbook_rules.actions.homebrew import SaveHomebrew
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Roller
from woundbook_rules.content.library import library_of
from woundbook_rules.model.definitions import Item
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.play.play import play


def do(game, action):
    game.history.commit(play(game.game, action, Roller()))
    return game


def test_no_time_has_passed_for_whoever_comes_back():
    game = Play("hp", "add Mira hp=12 str=10", "hit 5", "effect bull's strength 3m", "wait 1m")
    then = game.game
    do(game("remove Mira", "add Osric", "wait 2d"), BringBack(then, 1))
    assert game("wait 1m")["name", "hp", "str"] == ("Mira", 7, 14)
    assert game("wait 1m")["str"] == 10


def test_it_brings_its_own_homebrew_and_replaces_nobody():
    old = Play("hp", "add Mira hp=12")
    for name in ("Moon lamp", "Sun lamp"):
        do(old, SaveHomebrew(Item(name)))
    today = do(Play("hp", "add Mira hp=30"), BringBack(old("gain Moon lamp").game, 1))
    assert [item.name for item in today.game.homebrew.items] == ["Moon lamp"]
    assert (today.facts("Mira")["hp"], today.facts("Mira 2")["hp"]) == (30, 12)


@pytest.mark.parametrize(("then", "now"), list(permutations(EVERY_SYSTEM, 2)))
def test_it_arrives_as_if_it_had_been_there_when_the_system_changed(then, now):
    old = Play(then, "add Mira level=3 hp=20 con=12", "hit 12s", die=lambda sides: (sides + 1) // 2)
    today = do(Play(now), BringBack(old.game, 1))
    assert today.facts() == old(f"system {now}").facts()


def test_injuries_are_as_they_were_if_the_system_has_changed_back():
    old = Play("hp", "add Mira hp=40", "hit 3", "system save")
    assert do(Play("hp", "add Osric", "wait 1d"), BringBack(old.game, 1))["hp"] == 37
    assert do(Play("save", "add Osric", "wait 1d"), BringBack(old.game, 1))("system hp")["hp"] == 37


def test_its_homebrew_changes_nobody_who_is_there():
    mail = library_of(Homebrew()).items.require("Chainmail")
    old = do(Play("hp", "add Mira"), SaveHomebrew(replace(mail, armor=replace(mail.armor, bonus=9))))
    old("gain chainmail", "equip chainmail")
    today = do(Play("hp", "add Brenna", "gain chainmail", "equip chainmail"), BringBack(old.game, 1))
    assert (today.facts("Brenna")["ac"], today.facts("Mira")["ac"]) == (15, 19)
