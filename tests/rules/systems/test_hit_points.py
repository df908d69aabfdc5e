"""The 3.5 SRD's injury and death."""

import pytest

from tests.support.play import Play


def hp(*lines, figures="level=2 hp=12"):
    return Play("hp", f"add Ada {figures}", *lines)


@pytest.mark.parametrize(
    ("damage", "conditions"),
    [(11, []), (12, ["disabled"]), (13, ["dying", "unconscious"]), (21, ["dying", "unconscious"]), (22, ["dead"])],
)
def test_states_by_hit_points(damage, conditions):
    assert hp(f"hit {damage}")["conditions"] == conditions


def test_a_percentile_roll_succeeds_on_one_to_ten():
    assert "dying" in hp("hit 13", "round = 11")
    assert "stable" in hp("hit 13", "round = 10")
    assert "dying" in hp("hit 13", "round = 00")


def test_the_untended_slip_each_hour_and_then_each_day():
    play = hp("hit 13", "round = 1", "wait 3h = 50 50 5")
    assert (play["hp"], "disabled" in play) == (-3, True)
    assert play("rest 1 = 50")["hp"] == -4
    assert play("rest 1 = 10")["hp"] == 0
    assert play("rest 1")["hp"] == 4


def test_the_tended_heal_while_unconscious_and_wake_at_zero():
    play = hp("hit 14", "stabilize +0 = 15", "sleep = " + "50 " * 8)
    assert play["hp", "conditions"] == (0, ["disabled"])


def test_first_aid_tends_someone_who_stabilized_alone():
    assert hp("hit 13", "round = 1", "stabilize +0 = 15", "wait 1h = 50")["hp"] == -1


def test_any_cure_stabilizes_and_new_damage_restarts_the_dying():
    play = hp("hit 18", "heal 1")
    assert "stable" in play
    assert "dying" in play("hit 1")


def test_exertion_while_awake_below_zero_restarts_the_dying():
    play = hp("hit 14", "heal 1", "wait 1h = 1", "exert")
    assert (play["hp"], "dying" in play) == (-2, True)


def test_massive_damage():
    assert "dead" in hp("hit 50 = 14", figures="hp=90")
    assert "dead" not in hp("hit 51", figures="hp=90 dr=2")
    assert "dead" not in hp("hit 50", figures="hp=90 con=-")
    assert "dead" not in hp("rule massive-damage off", "hit 50", figures="hp=90")


def test_lethal_damage_can_bring_hit_points_down_to_the_nonlethal():
    play = hp("nonlethal 5", "hit 7")
    assert "staggered" in play
    assert "unconscious" in play("hit 1")
    assert play("wait 59m")["nonlethal"] == 5
    assert play("wait 1m")["nonlethal", "conditions"] == (3, [])


def test_temporary_hit_points_go_first_expire_and_are_not_restored():
    play = hp("temp 6 10m", "hit 4", "heal 4")
    assert play["hp", "temp"] == (12, 2)
    assert play("wait 10m")["hp", "temp"] == (12, 0)


@pytest.mark.parametrize(
    ("line", "healed"),
    [("wait 1d", 0), ("sleep", 2), ("rest 1 strenuous", 2), ("rest 1", 4), ("rest 1 light care +0 = 15", 4)],
)
def test_natural_healing(line, healed):
    assert hp("hit 10", line)["hp"] == 2 + healed
