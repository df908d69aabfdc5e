"""When effects end in a fight, whom conditions stop, and how triggers fare under undo and amending."""

from itertools import permutations

import pytest

from tests.rules.amend.test_amend import apply, strike
from tests.support.duel import Duel
from woundbook_rules.entry.parser import parse
from woundbook_rules.forecast.danger import fates_of
from woundbook_rules.forecast.perils import perils
from woundbook_rules.formats.game_file import decode, encode
from woundbook_rules.model.build import Build
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.model.status import Status
from woundbook_rules.play.history import History
from woundbook_rules.sheet.sheet import sheet_of
from woundbook_rules.systems.registry import SYSTEMS

every_system = pytest.mark.parametrize("system", SYSTEMS)


def dazzled(system):
    """The order is Bo, Ann, Cy. On her first turn, Ann dazzles Bo for a round."""
    duel = Duel(system, ["use Flash: apply Dazzled for 1 round"])
    return duel("add Cy", "initiative = 10 15 5", "next", "Ann: use flash on Bo")


def turns_under_it(duel):
    turns = []
    while duel("next").effects("Bo") and len(turns) < 9:
        turns.append(duel.acting)
    return turns


@every_system
@pytest.mark.parametrize("lines", [(), ("Ann: state dead=yes",), ("Ann: effect stunned",), ("Ann: effect haste",)])
def test_a_round_ends_just_before_its_causers_count_whatever_became_of_them(system, lines):
    assert turns_under_it(dazzled(system)(*lines)) == ["Cy", "Bo"]


@every_system
def test_an_effect_keeps_its_place_in_the_order_when_its_causer_is_removed(system):
    assert turns_under_it(dazzled(system)("next", "remove Ann")) == ["Bo"]
    assert turns_under_it(dazzled(system)("Cy: initiative 12", "next", "remove Ann")) == ["Cy"]


@every_system
def test_removing_whoever_is_acting_begins_the_next_turn(system):
    duel = Duel(system)("add Cy", "initiative = 15 10 5", "Bo: effect stunned", "remove Ann")
    assert (duel.acting, "Bo is passed over" in duel.last) == ("Cy", True)


@every_system
def test_a_causer_who_delays_does_not_stretch_it(system):
    duel = dazzled(system)("next", "next", "next")
    assert (duel.acting, duel.effects("Bo")) == ("Ann", [])
    duel("delay", "Ann: now", "Ann: use flash on Bo")
    assert turns_under_it(duel) == ["Cy", "Bo"]


@every_system
def test_it_ends_in_a_wait_and_survives_saving(system):
    duel = dazzled(system)
    duel.history = History(decode(encode(duel.game, ())).game)
    assert turns_under_it(duel) == ["Cy", "Bo"]
    assert dazzled(system)("wait 1m").effects("Bo") == []


@every_system
def test_a_long_casting_does_not_move_the_clock(system):
    duel = Duel(system)("add Cy wis=16", *["level cleric"] * 3, "ability str -2", "cast lesser restoration")
    assert (duel.game.seconds, duel.lost("Cy")) == (0, {})
    assert "casting takes" in duel.last


@every_system
@pytest.mark.parametrize(
    "condition", ["stunned", "dazed", "paralyzed", "cowering", "unconscious", "sleep", "petrified"]
)
def test_those_who_cannot_act_are_passed_over_and_refused(system, condition):
    duel = Duel(system, bo=["use Flash: apply Dazzled"])("initiative = 15 5", f"Bo: effect {condition} 1m", "next")
    assert duel.acting == "Ann"
    assert "Bo is passed over" in duel.last
    for line in ("attack Ann", "use flash on Ann", "swing"):
        assert condition in duel.refusal(f"Bo: {line}").lower()
    assert duel("Bo: check will = 9").outcome.rolls
    assert duel(f"Bo: end {condition}", "next").acting == "Bo"


@every_system
def test_the_nauseated_keep_their_turn_and_the_slowed_one_attack(system):
    duel = Duel(system)("initiative = 15 5", "Bo: effect nauseated", "Ann: effect slow", "next")
    assert (duel.acting, "nauseated" in duel.refusal("Bo: attack Ann")) == ("Bo", True)
    assert "slow" in duel.refusal("Ann: attack Bo full")
    assert duel.roll("Ann: attack Bo", 1).kinds == ["attack"]


@every_system
def test_a_full_attack_stops_when_the_attacker_is_stopped(system):
    duel = Duel(system, ["+2 to extra attacks"], ["on struck: apply Stunned for 1 round"])
    assert len(duel.roll("Ann: attack Bo full", 10).rolls("attack")) == 1


VENOM = ["on hit: DC 30; poison damage 1d4 Str"]


@every_system
def test_undo_takes_back_a_hit_with_all_that_it_brought(system):
    duel = Duel(system, VENOM)
    before = duel.game
    after = duel.roll("Ann: attack Bo", 10, *[20] * (system == "save"), 2).game
    assert duel("undo").game == before
    assert duel("redo").game == after


@every_system
def test_striking_out_a_hit_takes_its_poison_too(system):
    duel = Duel(system, VENOM)
    place = len(duel.history.steps())
    duel.roll("Ann: attack Bo", 10, *[20] * (system == "save"), 2).roll("wait 1m", 2)
    assert duel.lost("Bo") == {"str": 4}
    assert apply(duel, strike(duel, place)).lost("Bo") == {}


@every_system
def test_amending_keeps_the_words_and_the_bonus_of_a_later_roll(system):
    duel = Duel(system)
    place = len(duel.history.steps())
    duel("note Rain", "Ann: attack Bo flanking = 2(-1)")
    attack = [entry.text for entry in duel.history.journal if "attack on" in entry.text]
    assert [
        entry.text for entry in apply(duel, strike(duel, place)).history.journal if "attack on" in entry.text
    ] == attack


@every_system
def test_a_forecast_sees_what_a_timer_will_do(system):
    duel = Duel(system, bo=["use Doom: after 5 rounds: kill"])("Bo: use doom on Ann")
    assert fates_of(duel.game, parse("wait 4r", duel.game).action) == []
    assert "Ann" in " ".join(fates_of(duel.game, parse("wait 1m", duel.game).action))


def test_a_peril_counts_what_follows_an_effects_end():
    duel = Duel("hp", bo=["use Doom: after 5 rounds: kill"])("Bo: use doom on Ann", "Ann: hit 1")
    assert [peril.text for peril in perils(duel.being("Ann"))] == ["When Doom ends, Ann will die."]


def test_figures_that_depend_on_one_another_do_not_depend_on_which_is_asked_for_first():
    rules, found = ("+dex to Str", "+con to Dex", "+str to Con"), set()
    for order in permutations(("str", "dex", "con")):
        sheet = sheet_of(Build(scores={"str": 14, "dex": 16, "con": 18}, rules=rules), Status(), Homebrew())
        found.add(frozenset((key, sheet.figure(key).total) for key in order))
    assert found == {frozenset({("str", 14 + 3), ("dex", 16 + 4), ("con", 18 + 2)})}


def test_a_figure_that_depends_on_itself_goes_by_what_it_is_without_that():
    sheet = sheet_of(Build(scores={"str": 18}, rules=("+2 to Str if score(str) >= 15",)), Status(), Homebrew())
    assert sheet.figure("str").total == 20


def test_a_skill_that_depends_on_itself_does_too():
    sheet = sheet_of(Build(scores={"dex": 18}, rules=("+skill(Hide) to Hide",)), Status(), Homebrew())
    assert sheet.figure("skill:Hide").total == 4 + 4
