from itertools import groupby

import pytest

from tests.support.play import Play
from woundbook_rules.base.clock import HOUR, MINUTE, ROUND
from woundbook_rules.mechanics.oracle import YES_FACES, reply


@pytest.mark.parametrize(
    ("likelihood", "runs"),
    [("even", [2, 6, 2, 2, 6, 2]), ("likely", [1, 3, 1, 3, 9, 3]), ("unlikely", [3, 9, 3, 1, 3, 1])],
)
def test_the_oracle_runs_from_a_strong_no_to_a_strong_yes(likelihood, runs):
    replies = [(text, len(list(run))) for text, run in groupby(str(reply(likelihood, face)) for face in range(1, 21))]
    assert replies == list(zip(["No, and…", "No", "No, but…", "Yes, but…", "Yes", "Yes, and…"], runs, strict=True))


def test_the_odds_of_a_yes():
    assert [5 * sum(reply(odds, face).yes for face in range(1, 21)) for odds in YES_FACES] == [10, 25, 50, 75, 90]


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("oracle likely Is the Door locked? = 10", "Is the Door locked? The oracle says: Yes."),
        ("ASK  Almost Sure: Is it? = 2", "Is it? The oracle says: No, but…"),
        ("oracle Is it night? = 10", "Is it night? The oracle says: No, but…"),
        ("oracle = 20", "The oracle says: Yes, and…"),
    ],
)
def test_the_oracle_writes_in_the_journal(line, written):
    assert Play("levels", line).history.journal[-1].text == written


def test_running_on_stops_at_each_change():
    play = Play("hp", "add A hp=10", "hit 11", "run on = 50 50 5")
    assert (play.game.seconds, play["hp"], "stable" in play) == (3 * ROUND, -3, True)
    play("run on = 90 10")
    assert (play.game.seconds, play["hp"], "disabled" in play) == (3 * ROUND + 2 * HOUR, -4, True)


def test_running_on_passes_time_for_everyone_and_halts_for_them():
    play = Play("wounds", "add B hp=2", "2p", "add A hp=40", "1s", "run on")
    assert play.game.seconds == 30 * MINUTE
    assert "B is dying" in play.outcome.halted


def test_running_on_for_long_ends_a_fight_as_a_wait_does():
    assert Play("wounds", "add A hp=40", "1s", "fight = 10", "run on").game.fight is None


def test_running_on_wakes_the_stable():
    play = Play("levels", "add A", "hit 27", "stabilize +20 = 10", "run on")
    assert (play.game.seconds, "unconscious" in play) == (3 * HOUR, False)


@pytest.mark.parametrize(("system", "line"), [("hp", "hit 3"), ("hp", "hit 40"), ("levels", "hit 22")])
def test_running_on_is_refused_when_nothing_can_change(system, line):
    assert "will change nothing" in Play(system, "add A", line).refusal("run on")


def test_a_passer_by_gives_first_aid_and_then_bandages():
    play = Play("wounds", "add A hp=10", "8p", "4s", "passerby +4 = 11 14 2")
    assert play.dcs == [15, 18, 14]
    assert ("stable" in play, "bleeding" in play, play.game.seconds) == (True, True, 2 * MINUTE)


def test_a_passer_by_who_fails_at_first_aid_spends_no_time_on_bandages():
    play = Play("wounds", "add A hp=10", "12p", "passer-by −1 = 15")
    assert ("dying" in play, play.game.seconds) == (True, 0)


def test_a_passer_by_needs_a_bonus_and_something_to_do():
    play = Play("levels", "add A", "hit 3")
    assert "Heal bonus" in play.refusal("passerby")
    assert "rest 1 care +4" in play.refusal("passerby 4")
