"""The Damage Save."""

import pytest

from tests.support.play import Play
from woundbook_rules.systems.save.margins import chances
from woundbook_rules.systems.save.steps import actions_used


def save(*lines, figures="fort=2 will=5"):
    return Play("save", f"add Ada {figures}", *lines)


@pytest.mark.parametrize(
    ("dc", "step", "conditions", "actions", "double"),
    [
        (2, "unhurt", [], 2, True),
        (3, "unhurt", ["dazed"], 2, True),
        (12, "unhurt", ["dazed"], 2, True),
        (13, "injured", ["dazed", "prone"], 2, False),
        (21, "injured", ["dazed", "prone"], 2, False),
        (22, "wounded", ["dazed", "prone"], 1, False),
        (31, "wounded", ["dazed", "prone"], 1, False),
        (32, "dying", ["dazed", "dying", "prone", "unconscious"], 0, False),
    ],
)
def test_margins_for_a_total_of_twelve(dc, step, conditions, actions, double):
    play = save(f"save {dc} = 10")
    assert play["step", "conditions", "actions", "double_actions"] == (step, conditions, actions, double)


def test_failing_by_ten_can_be_read_as_injured():
    assert save("rule save.ten injured", "save 22 = 10")["step"] == "injured"
    assert save("rule save.ten injured", "save 23 = 10")["step"] == "wounded"


def test_the_dc_comes_from_what_gets_through():
    play = save("rule save.base 10", "rule save.divisor 3", "temp 4", "hit 6", figures="dr=2")
    assert play.dcs == []
    assert play("hit 13 = 20").dcs == [13]


def test_dazed_is_flat_footed_and_steps_cost_no_skill():
    play = save("save 13 = 10", figures="dex=16 fort=2 heal=4")
    assert (play["ac"], play["skills"]["Heal"], play["init"]) == (10, 4, 3)
    assert play("clear")["ac"] == 13


def test_actions_are_counted_by_the_round_and_never_forbidden():
    play = save("save 22 = 10", "clear", "stand", "act")
    assert actions_used(play.being()) == 3
    assert actions_used(play("round").being()) == 0


def test_a_failure_while_stable_is_death():
    assert "dead" in save("save 40 = 1", "stabilize +0 = 15", "save 13 = 10")


def test_the_rounds_of_dying_are_a_setting():
    assert save("rule save.dying-rounds 3", "save 40 = 1", "wait 1h").game.seconds == 18
    assert "dying" in save("rule save.dying-rounds 0", "save 40 = 1", "wait 9d")


def test_a_change_of_step_starts_recovery_again_and_a_hard_day_does_not_count():
    play = save("rule save.recovery 2,2,2", "save 13 = 10", "rest 1", "save 13 = 10", "rest 1", "rest 1 strenuous")
    assert play["step"] == "wounded"
    assert play("rest 1")["step"] == "injured"


def test_cures_count_only_full_shares():
    assert save("save 22 = 10", "heal 4", "heal 4")["step"] == "wounded"
    assert save("save 22 = 10", "heal 9")["step"] == "injured"


def test_nonlethal_damage_knocks_out_for_an_hour_in_place_of_dying():
    play = save("nonlethal 40 = 1", "wait 59m")
    assert (play["step"], "unconscious" in play) == ("wounded", True)
    assert "unconscious" not in play("wait 1m")


def test_without_constitution_dying_is_destruction():
    assert "dead" in save("save 40 = 1", figures="con=-")


def test_a_track_has_its_own_bonus_and_limits_nothing():
    play = save("track Sanity", "save 15 sanity = 10", "save 40 SANITY = 1", "save 40 sanity = 1")
    assert play["tracks", "conditions", "actions"] == ({"Sanity": 3}, [], 2)


@pytest.mark.parametrize(
    ("line", "name", "bonus"),
    [("Court Favour will", "Court Favour", 5), ('"Will power" ref +2', "Will power", 2), ("Luck -1", "Luck", -1)],
)
def test_users_name_their_own_tracks(line, name, bonus):
    play = save(f"track {line}", f"save 10 {name} = 10")
    assert play.outcome.rolls[0].total == 10 + bonus
    assert name in play["tracks"]


def test_the_odds_follow_the_margins():
    being = save("save 13 = 1", "state step=injured", figures="fort=5").being()
    assert [(c.least, c.most, c.words, c.percent) for c in chances(being, 17)] == [
        (12, 20, "stays Injured, dazed", 45),
        (1, 11, "Wounded", 55),
    ]


@pytest.mark.parametrize("line", ["exert", "treat all +5"])
def test_other_systems_verbs_are_refused(line):
    assert "not part of Damage Save" in save().refusal(line)


@pytest.mark.parametrize(
    ("armor", "line", "dc", "bonus"),
    [
        ("half", "hit 7", 19, 9),
        ("half", "hit 7 p", 19, 9),
        ("half", "nonlethal 7", 19, 9),
        ("half", "save 17", 17, 9),
        ("half", "hit 7 fire", 15, 5),
        ("half", "hit 7 m", 15, 5),
        ("half", "hit 7 x", 15, 5),
        ("on", "hit 7", 19, 13),
        ("yes", "hit 7 fire", 15, 13),
        ("off", "hit 7", 19, 5),
        ("off", "save 17", 17, 5),
    ],
)
def test_the_dc_and_the_share_of_armor_go_by_the_kind_of_damage(armor, line, dc, bonus):
    play = save(f"rule save.armor {armor}", f"{line} = 10", figures="fort=5 armor=5 natural=3")
    assert (play.dcs, play.outcome.rolls[0].total) == ([dc], 10 + bonus)
