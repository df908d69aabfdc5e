"""What holds in every system: the clock, sleep, care and the dead."""

import pytest

from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.base.clock import DAY, HOUR, duration_text, parse_duration, time_text
from woundbook_rules.base.errors import Refusal


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("3r", 18), ("30 MIN", 1800), ("1h 30m", 5400), ("1,5 hours", 5400), ("1.5h", 5400), ("2 days and 1 h", 176_400)],
)
def test_durations_as_people_type_them(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["", "30", "-1h", "1,000 r", "0.1r", "soon", "3651d", "9" * 5000 + "d"])
def test_durations_that_are_refused(text):
    with pytest.raises(Refusal):
        parse_duration(text)


def test_times_in_words():
    assert time_text(2 * DAY + 6 * HOUR + 600) == "Day 3 · 14:10"
    assert [duration_text(s) for s in (6, 60, 1200, 9000, 3 * DAY)] == [
        "1 round",
        "1 min",
        "20 min",
        "2 h 30 min",
        "3 days",
    ]


def test_waiting_until_a_time_of_day():
    assert Play("hp", "wait until 7:30").game.seconds == DAY - 1800


def test_a_foe_does_not_halt_time():
    play = Play("levels", "foe Orc", "hit 25", "wait 1h")
    assert (play.game.seconds, "dead" in play) == (HOUR, True)


def test_everyone_has_the_instant_at_which_time_halts():
    play = Play("wounds", "add Ada hp=4", "4s", "add Bo hp=20", "1p", "wait 5h")
    assert (play.game.seconds, play["wounds"], play.outcome.halted) == (1800, ["3P"], "Ada is dying.")


def test_rolls_of_one_instant_come_in_roster_order():
    play = Play("wounds", "add Ada", "add Bo", "5b", "Ada: 2b", "wait 1d = 20 20")
    assert play.dcs == [17, 20]


def test_a_second_sleep_within_eight_hours_heals_nothing():
    assert Play("hp", "add Ada hp=20", "hit 10", "sleep", "wait 7h", "sleep")["hp"] == 11
    assert Play("hp", "add Ada hp=20", "hit 10", "sleep", "wait 8h", "sleep")["hp"] == 12


def test_a_healer_has_a_light_day_and_does_not_tend_themselves():
    play = Play("hp", "add Osric hp=20 heal=9", "hit 10", "add Bo hp=20", "hit 10", "rest 1 care by Osric = 6")
    assert (play.facts("Osric")["hp"], play["hp"]) == (11, 14)


def test_self_care_is_a_setting():
    play = Play("hp", "rule self-care on", "add Osric hp=20 heal=9", "hit 10", "rest 1 care by Osric = 6")
    assert play["hp"] == 12


def test_a_healer_tends_six_and_only_the_hurt():
    play = Play("hp", "add Whole", *(line for n in range(7) for line in (f"add P{n}", "hit 9")))
    play("rest 1 care +20 = 1 1 1 1 1 1")
    assert (play.facts("P5")["hp"], play["hp"]) == (5, 3)


def test_the_dying_get_no_care():
    play = Play("levels", "add Ada", "hit 32", "rest 1 care +20")
    assert (play.dcs, play.game.seconds) == ([], 6)


def test_an_unconscious_healer_cannot_give_first_aid():
    assert "unconscious" in Play("levels", "add Ada", "hit 25").refusal("stabilize by Ada")


@pytest.mark.parametrize(("system", "regained"), [("hp", 4), ("wounds", 4), ("levels", 2)])
def test_care_doubles_ability_recovery_only_under_hit_points(system, regained):
    play = Play(system, "add Ada", "ability str -6", "drain dex -1", die=lambda sides: 1)
    assert play("rest 1 care +20")["str", "dex"] == (4 + regained, 9)


def test_resting_until_unhurt():
    play = Play("levels", "add Ada con=14", "hit 15", "rest until unhurt")
    assert (play["points"], play.game.seconds) == (0, 4 * DAY)


def test_resting_until_unhurt_says_why_it_stops():
    play = Play("levels", "add Ada", "hit 24", "add Bo", "hit 3", "rest until unhurt")
    assert play.game.seconds == 2 * DAY
    assert "no more can heal (Ada: the seriously wounded heal only after care)" in play.journal


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_the_dead_stay_as_they_are_until_raised(system):
    play = Play(system, "add Ada con=8", "hit 2s", die=lambda sides: 1)
    dead = play("ability con -9")["damage"]
    assert play("heal 50", "rest 3", "set str=12")["damage", "con", "conditions"] == (dead, 0, ["dead"])
    assert "dead" not in play("raise")
    assert play["con"] == 1


def test_any_state_can_be_set_by_hand_and_the_journal_says_so():
    play = Play("levels", "add Ada", "state points=27 stable=on unconscious=off subdual=3")
    assert play["points", "subdual", "conditions"] == (27, 3, ["stable"])
    assert "set by hand" in play.journal


def test_the_journal_holds_time_cause_and_before_and_after():
    entry = Play("levels", "add Ada con=14", "hit 4", "wait 1h", "hit 11 from an Ogre").history.journal[-1]
    assert (entry.at, entry.text) == (HOUR, "Ada takes 11 points (an Ogre).")
    assert entry.change == "Barely wounded, 4 points → Wounded −4, 15 points"


def test_changing_system_keeps_the_share_of_the_way_down():
    play = Play("hp", "add Ada hp=49", "hit 20", "system levels")
    assert play["points"] == 10
    assert play("undo")["hp"] == 29


def test_an_action_that_would_run_on_and_on_is_refused():
    assert "in one go" in Play("hp", "add Rat x100").refusal("rest 365")


def test_a_change_of_system_tells_only_of_the_hurt():
    play = Play("levels", "add Ada", "add Bo", "hit 3", "system hp")
    assert [entry.text for entry in play.outcome.entries] == [
        "The game now uses Hit Points.",
        "Bo’s injuries carry over.",
        "The damage does not convert exactly (Bo). Changing back before anything else happens restores all of this.",
    ]
