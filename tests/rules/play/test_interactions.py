"""Where two rules meet: options together, several creatures, fights and waits, death and a change of system."""

from itertools import permutations

import pytest

from tests.support.play import Play

STABLE = {
    "levels": ("hit 27", "stabilize +5 = 10"),
    "wounds": ("hit 23x", "stabilize +5 = 10"),
    "save": ("save 25 = 5", "stabilize +5 = 10"),
    "hp": ("hit 23", "stabilize +5 = 10"),
}


@pytest.mark.parametrize(("old", "new"), list(permutations(STABLE, 2)))
def test_the_stable_stay_stable_in_another_system(old, new):
    play = Play(old, "add A hp=20", *STABLE[old], f"system {new}", "wait 10m")
    assert play.being().conditions == {"stable", "unconscious"}


@pytest.mark.parametrize("system", ["hp", "wounds"])
def test_damage_below_zero_and_stability_can_be_set_in_one_line(system):
    play = Play(system, "add A", "state damage=13 stable=on")
    assert (play["hp"], "stable" in play) == (-3, True)
    assert "dying" in play("state stable=off")


def test_a_round_waited_before_a_dying_creatures_turn_is_one_round():
    play = Play("levels", "add A", "add B", "initiative = 20 1", "B: hit 25", "next")
    assert play["points"] == 26
    assert play("wait 1r")["points"] == 27
    assert play("next")["points"] == 28


def test_a_wound_owes_nothing_for_the_time_spent_dead():
    play = Play("wounds", "foe A hp=20", "3s", "4b", "state dead=on", "wait 2d", "raise", "wait 29m")
    assert play["wounds"] == ["3S", "4B"]
    assert play("wait 1m")["wounds"] == ["4S", "4B"]


def test_the_raised_begin_a_new_quiet_day_and_are_rid_of_poison():
    play = Play("levels", "foe A", "poison arsenic = 20", "hit 8", "state dead=on", "wait 2d", "raise", "wait 23h")
    assert play["points"] == 8
    assert play("wait 1h")["points"] == 7


def test_the_raised_are_no_longer_knocked_out():
    assert "unconscious" not in Play("save", "foe A", "nonlethal 20 = 5", "state dead=on", "raise")


@pytest.mark.parametrize("system", ["hp", "wounds"])
def test_diehard_fights_on_below_zero(system):
    play = Play(system, "add A", "feat diehard", "hit 12x", "wait 1h")
    assert play.being().conditions == {"stable", "disabled"}
    assert (play("exert")["hp"], play.being().awake) == (-3, True)
    assert not play("state unconscious=on", "hit 1x").being().awake
    assert "dying" in play("state stable=off")
    assert "dead" in play("hit 6x")


def test_a_new_level_leaves_typed_hit_points_alone():
    play = Play("hp", "add A hp=20 con=8 level=2", "set level=4")
    assert play["hp_max"] == 20
    assert play("set level=5 con=10")["hp_max"] == 24
    assert play("ability con -2")["hp_max"] == 19


@pytest.mark.parametrize(
    ("system", "hurt", "key", "after"),
    [
        ("levels", ["hit 10"], "points", 4),
        ("wounds", ["5p", "5s"], "wounds", ["2P", "2S"]),
        ("save", ["save 20 = 10"], "step", "injured"),
        ("hp", ["hit 10"], "hp", 16),
    ],
)
def test_fast_healing_as_an_effect(system, hurt, key, after):
    assert Play(system, "add A hp=20", *hurt, "effect fast healing level 2 1m", "wait 3r")[key] == after


def test_torn_bandages_are_all_rolled_before_one_save_against_the_total():
    play = Play("wounds", "rule wounds.reopen on", "rule wounds.exceed-con on", "add A hp=40", "5s", "5p")
    assert play("treat all +20 = 2 2", "exert = 2 2 12").dcs == [15, 15, 12]


def test_treating_each_wound_takes_its_value_when_its_minute_comes():
    play = Play("wounds", "add A hp=40", "3p", "2s", "wait 29m", "treat all +0 = 2 13")
    assert (play.dcs, play["wounds"]) == ([13, 13], ["5P", "3S"])


def test_a_fall_in_constitution_past_the_brink_takes_a_save_for_each_point():
    play = Play("levels", "rule levels.cheat-death on", "add A con=12 fort=11", "hit 34", "set con=10 = 20 20")
    assert (play.dcs, "dead" in play) == ([25, 26], False)


def test_the_days_save_at_the_brink_comes_before_its_healing():
    play = Play("levels", "add A", "hit 30", "stabilize +5 = 10", "rest 1 care +5 = 10 1 2")
    assert (play.dcs, play["points"], "unconscious" in play) == ([15, 17], 27, True)
    assert "unconscious" not in play("wait 3h")
