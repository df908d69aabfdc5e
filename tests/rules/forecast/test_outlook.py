"""Odds that can be worked by hand."""

import random
from math import comb

import pytest

from tests.support.play import Play
from woundbook_rules.base.clock import HOUR, MINUTE, ROUND
from woundbook_rules.base.work import finish
from woundbook_rules.forecast import wording
from woundbook_rules.forecast.neglect import Neglect
from woundbook_rules.forecast.odds import percent
from woundbook_rules.forecast.odds_solver import OddsSolver
from woundbook_rules.forecast.outlook import foresee
from woundbook_rules.forecast.question import best_carer, has_outlook


def seeded():
    source = random.Random(1)
    return lambda sides: source.randint(1, sides)


def outlook_of(system, *lines):
    being = Play(system, *lines).being()
    return finish(foresee(being, best_carer(being), seeded()))


def test_at_minus_one_the_chance_to_stabilize_alone_is_nine_tries_at_a_tenth():
    outlook = outlook_of("hp", "add A hp=10", "hit 11")
    stable = outlook.neglect.arrival("stable")
    assert stable.chance == pytest.approx(1 - 0.9**9)
    assert stable.by(2 * ROUND) == pytest.approx(0.19)
    assert outlook.neglect.arrival("dead").by(9 * ROUND) == pytest.approx(0.9**9)
    assert outlook.neglect.runs == 0
    assert wording.headline(outlook) == "61% to stabilize unaided"


def test_at_minus_nine_living_through_the_night_takes_two_tenths_in_a_row():
    outlook = outlook_of("hp", "add A hp=10", "hit 19")
    assert outlook.lives_through_night == pytest.approx(0.01)
    assert outlook.neglect.arrival("dead").chance == pytest.approx(1 - 0.001)


def test_at_minus_one_the_night_is_survived_by_stabilizing_and_then_waking_in_time():
    # Stable at -k leaves 10 - k hourly rolls to wake. Only 7 fall in the night, so -1 and -2 outlast it anyway.
    expected = sum(0.9 ** (k - 1) * 0.1 * (1 if k <= 2 else 1 - 0.9 ** (10 - k)) for k in range(1, 10))
    assert outlook_of("hp", "add A hp=10", "hit 11").lives_through_night == pytest.approx(expected)


def test_two_piercing_wounds_bleed_four_every_half_hour():
    outlook = outlook_of("wounds", "add Osric hp=21", "3p", "2p", "6b")
    assert outlook.neglect.arrival("dying").chances == pytest.approx({90 * MINUTE: 1})
    assert wording.headline(outlook) == "Untreated, dying at 09:30"
    assert wording.story(outlook).startswith("Left alone, Osric starts dying at 09:30 and dies ")
    assert [point.middle for point in outlook.neglect.damage_course(outlook.crisis)] == [11, 15, 19, 23]
    assert outlook.lives_through_night == pytest.approx(0, abs=1e-9)


def test_a_bruise_is_a_daily_save():
    outlook = outlook_of("wounds", "add A hp=20 fort=5", "1b")
    assert outlook.neglect.arrival("weakened").by(48 * HOUR) == pytest.approx(0.75)
    assert not outlook.in_danger


def test_dying_under_damage_levels_is_a_countdown():
    outlook = outlook_of("levels", "add A", "hit 26")
    assert wording.headline(outlook) == "Untreated, dead in 7 rounds"
    assert wording.story(outlook).startswith("Left alone, A dies in 7 rounds. Rest will not be enough, even once")


def test_cheating_death_takes_a_natural_twenty_each_round():
    dead = outlook_of("levels", "rule levels.cheat-death on", "add A", "hit 32").neglect.arrival("dead")
    assert dead.chances[ROUND] == pytest.approx(0.95)
    assert dead.chances[2 * ROUND] == pytest.approx(0.05 * 0.95)


def test_the_end_of_an_effect_is_foreseen():
    outlook = outlook_of("hp", "add A hp=10 level=5", "effect bear's endurance 3m", "hit 20")
    assert wording.headline(outlook) == "Untreated, dead in 3 min"


def test_in_a_fight_death_comes_in_the_round_foreseen():
    lines = ("add A", "foe B", "fight = 15 10", "A: hit 26")
    play = Play("levels", *lines, "A:")
    dead = finish(foresee(play.being("A"), None, seeded())).neglect.arrival("dead")
    while not play.being("A").dead:
        play("round")
    assert dead.chances == {play.game.seconds: 1}


@pytest.mark.parametrize(
    ("system", "lines", "days"),
    [
        ("levels", ["add A con=14", "hit 15"], 4),
        ("hp", ["add A hp=30 level=3", "hit 13"], 3),
        ("wounds", ["add A hp=30 level=1", "4x", "2x"], 3),
        ("save", ["add A", "state damage=wounded"], 4),
        ("hp", ["add A", "ability str -5"], 3),
    ],
)
def test_days_of_bed_rest(system, lines, days):
    state = "Recovered" if any(line.startswith("ability") for line in lines) else "Unhurt"
    assert wording.headline(outlook_of(system, *lines)) == f"{state} after {days} days of bed rest"


def test_care_doubles_a_day_on_half_the_rolls():
    outlook = outlook_of("hp", "add Osric heal=4", "add A hp=30", "hit 12")
    fit = outlook.care.arrival("fit")
    assert fit.by(3) == pytest.approx(1 / 8)
    assert fit.by(4) == pytest.approx(sum(comb(4, cared) for cared in (2, 3, 4)) / 16)
    assert wording.facts(outlook) == [("Fit after bed rest", "6 days"), ("With daily care (+4)", "3–5 days")]


def test_recovery_is_counted_from_the_bandaging():
    outlook = outlook_of("wounds", "add A hp=30", "6p")
    assert ("Fit, once treated", "3 days") in wording.facts(outlook)


def test_the_seriously_wounded_are_told_that_rest_is_not_enough():
    assert "only after care" in outlook_of("levels", "add A", "hit 26").obstacle
    outlook = outlook_of("levels", "add A", "hit 22")
    assert wording.headline(outlook) == "Rest alone heals nothing"
    assert "heal only after care" in wording.story(outlook)


def test_who_has_an_outlook():
    assert not has_outlook(Play("hp", "add A").being())
    assert not has_outlook(Play("hp", "add A", "hit 30").being())
    assert "rid of the nonlethal damage at 11:00" in wording.story(outlook_of("hp", "add A", "nonlethal 3"))


def test_past_its_budget_a_forecast_is_sampled_and_says_so():
    being = Play("hp", "add A hp=10", "hit 11").being()
    first, second = (finish(OddsSolver(Neglect(being), seeded(), 150).work()) for _ in range(2))
    assert first.runs > 1
    assert first.basis == f"from {first.runs} sampled runs"
    assert first.arrival("stable") == second.arrival("stable")
    assert first.arrival("stable").chance == pytest.approx(1 - 0.9**9, abs=0.35)


def test_only_the_certain_is_a_hundred_percent():
    assert [percent(chance) for chance in (0, 0.001, 0.61, 0.999, 1)] == ["0%", "under 1%", "61%", "over 99%", "100%"]


@pytest.mark.parametrize(
    ("line", "promise"), [("ability str -2", "Recovered after 1 day"), ("drain str -2", "Damage healed after 1 day")]
)
def test_rest_promises_only_what_it_mends(line, promise):
    assert wording.headline(outlook_of("hp", "add Ada", "hit 1", line)) == f"{promise} of bed rest"


@pytest.mark.parametrize(("hazard", "in_bed"), [("smoke", False), ("extreme cold", False), ("hunger", True)])
def test_days_in_bed_are_not_foreseen_amid_what_goes_on_by_the_round_or_the_minute(monkeypatch, hazard, in_bed):
    monkeypatch.setattr("woundbook_rules.forecast.outlook.BUDGET", 50)
    outlook = outlook_of("hp", "add A hp=10", "hit 1", f"hazard {hazard}")
    assert outlook.neglect.arrival("worn").possible
    assert (outlook.rest is not None) == in_bed
