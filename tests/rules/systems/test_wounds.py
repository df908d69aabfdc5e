"""Wounds, Bruises, and Blood."""

import pytest

from tests.support.play import Play


def wounds(*lines, figures="level=2 hp=30 con=12 fort=3"):
    return Play("wounds", f"add Ada {figures}", *lines)


def test_the_worked_examples_of_the_text():
    play = wounds("3p", figures="level=3 hp=21")
    assert play["hp"] == 18
    assert play("2p")["hp"] == 16
    assert play("6b")["hp", "wounds"] == (10, ["3P", "2P", "6B"])
    assert play("wait 30m")["wounds"] == ["5P", "4P", "6B"]
    assert play("undo", "treat 1 +0 = 13").dcs == [13]
    assert play("treat 2 +0 = 12").dcs == [12]
    assert play("wait 1d = 20").dcs == [21]
    assert play("8m", "wait 30m")["wounds"][-1] == "9M"


def test_a_wound_needs_one_type():
    assert "type" in wounds().refusal("hit 2d6")
    assert "pick" in wounds().refusal("hit 4 b/p")


def test_a_wound_is_what_gets_past_damage_reduction_and_temporary_hit_points():
    play = wounds("temp 3", "2s", "7s", "4m", "4x", figures="hp=30 dr=2")
    assert play["wounds", "temp"] == (["2S", "4M", "4X"], 0)


def test_x_does_nothing_and_cannot_be_treated():
    play = wounds("4x", "wait 3d", "treat all +9")
    assert play["wounds"] == ["4X"]
    assert "no treatment" in play.refusal("treat 1 +9")


def test_blood_loss_collects_in_one_wound_apart_from_other_x():
    assert wounds("30x", "exert", "wait 2r = 50 50")["wounds"] == ["30X", "3X"]


@pytest.mark.parametrize(
    ("off", "grown"), [("wounds.bleeding", ["1S", "1P", "3M"]), ("wounds.arcane", ["3S", "5P", "1M"])]
)
def test_growth_can_be_switched_off(off, grown):
    assert wounds(f"rule {off} off", "1s", "1p", "1m", "wait 1h")["wounds"] == grown


def test_bleeding_switched_on_later_does_not_catch_up():
    play = wounds("rule wounds.bleeding off", "1s", "wait 5h", "rule wounds.bleeding on", "wait 30m")
    assert play["wounds"] == ["2S"]


def test_the_check_comes_before_the_minute():
    assert wounds("3p", "wait 29m", "wait 30s", "treat 1 +0 = 13")["wounds"] == ["3P"]
    assert wounds("3p", "wait 29m", "wait 30s", "treat 1 +0 = 12")["wounds"] == ["5P"]


def test_treating_all_uses_each_value_as_it_is_by_then():
    assert wounds("1p", "1p", "wait 29m", "treat all +0 = 11 13").dcs == [11, 13]


def test_the_minute_of_bandaging_is_ten_rounds_for_the_dying():
    play = wounds("20s", "19s", "treat all +30 = 1 50")
    assert "dead" in play
    assert play.game.seconds == 6


def test_bruise_saves_come_in_the_order_of_the_wounds():
    play = wounds("2b", "7b", "wait 1d = 14 18")
    assert play.dcs == [17, 22]
    assert play["cha"] == 9
    assert play("heal 99", "rest 3")["cha"] == 9


def test_a_natural_twenty_makes_a_bruise_save():
    assert wounds("25b", "wait 1d = 20")["cha"] == 10


@pytest.mark.parametrize(
    ("mode", "amount", "left"),
    [
        ("written", 1, ["4B", "8B"]),
        ("written", 7, ["2B", "6B"]),
        ("exact", 2, ["4B", "9B"]),
        ("exact", 6, ["2B", "7B"]),
        ("exact", 13, ["2B"]),
        ("exact", 99, []),
    ],
)
def test_healing_is_shared(mode, amount, left):
    assert wounds(f"rule wounds.healing {mode}", "1b", "5b", "9b", f"heal {amount}")["wounds"] == left


def test_magic_treats_every_wound_even_one_that_got_nothing():
    play = wounds("rule wounds.healing exact", "rule wounds.reopen on", "5s", "5s", "heal 1", "exert", "wait 1h")
    assert play["wounds"] == ["4S", "5S"]


def test_natural_healing_treats_nothing():
    play = wounds("rule wounds.bleeding off", "9s", "sleep", "rule wounds.bleeding on")
    assert play["wounds"] == ["7S"]
    assert "bleeding" in play


def test_days_are_never_pooled():
    assert wounds("9x", "9x", "9x", "rest 3 light", figures="level=1 hp=40")["wounds"] == ["6X"] * 3


def test_an_interrupted_night_heals_nothing():
    play = wounds("28s", "sleep")
    assert (play.game.seconds, play["hp"]) == (3 * 1800, -1)


def test_bandages_are_strained_once_a_round():
    play = wounds("rule wounds.reopen on", "4s", "treat 1 +9 = 5", "exert = 11")
    assert play("exert").dcs == []
    assert play("round", "exert = 10")["wounds"] == ["5S"]
    assert "bleeding" in play


def test_bleeding_past_constitution_takes_one_save():
    play = wounds("rule wounds.exceed-con on", "5s", "6s", "wait 30m = 10")
    assert play.dcs == [13]


def test_constitution_falling_below_the_wounds_takes_a_save():
    play = wounds("rule wounds.exceed-con on", "11x", "ability con -2 = 8 4")
    assert play.dcs == [11]
    assert "unconscious" in play("wait 4r")
    assert "staggered" in play("round")
    assert "staggered" not in play("ability con +1")


def test_no_constitution_save_at_zero_hit_points():
    assert wounds("rule wounds.exceed-con on", "30x").dcs == []


@pytest.mark.parametrize("breach", ["exert", "rest 1 strenuous"])
def test_breaking_a_week_in_bed_worsens_each_wound_once(breach):
    play = wounds("rule wounds.weekly-healing on", "9x", "5x", breach, "rest 6", breach, breach)
    assert play["wounds"] == ["10X", "6X"]
    assert play("rest 7")["wounds"] == ["9X", "5X"]


def test_force_may_bludgeon_only_by_the_option_and_ignores_damage_reduction():
    play = wounds("hit 4 force", figures="hp=30 dr=5")
    assert "force-bludgeons" in play.refusal("hit 4b force")
    assert play("rule wounds.force-bludgeons on", "hit 4b force")["wounds"] == ["4M", "4B"]


def test_without_constitution_nothing_bleeds_and_zero_destroys():
    play = wounds("5p", "5b", "rest 2", figures="hp=12 con=-")
    assert play["wounds"] == ["5P", "5B"]
    assert "dead" in play("2s")


def test_a_wound_can_be_edited_by_hand():
    play = wounds("3p", "4b", "wound 1 7s bandaged from a Scythe", "wound 2 0", "wait 1h")
    assert play["wounds"] == ["7S"]
    assert play.being().health.wounds[0].cause == "a Scythe"
    assert "By hand" in play.journal
