"""Vitality and Wound Points, against the variant's text."""

import pytest

from tests.support.declared import Loaded

POOLS = ("vitality", "wound_points")


def someone(*lines, figures="level=3 hp=20 con=12 fort=3"):
    return Loaded("vitality", f"add Ada {figures}", *lines)


def at_zero(*lines):
    return someone("hit 40 ~ d20=19", *lines)


def test_damage_spills_into_wound_points_and_fatigues_only_once():
    play = someone("hit 15", "subdual 9 ~ d20=10")
    assert (play[POOLS], play.dcs) == ((0, 8), [9])
    assert play("hit 1 ~ d20=10").being().conditions == {"fatigued"}
    assert "fatigued" not in play("heal 5")


def test_a_critical_hit_passes_vitality_and_damage_reduction_and_may_stun():
    play = someone("hit 4 s crit ~ d20=2 d4=2", figures="hp=20 con=12 fort=3 dr=5")
    assert play[POOLS] == (20, 8)
    assert "stunned" in play
    assert "stunned" not in play("wait 2r")


def test_a_weapon_trades_its_multiplier_for_threat_range_and_extra_dice_deal_one():
    play = someone("add Rook str=10", "level rogue", "gain greataxe", "equip greataxe")
    axe = play.being().sheet.attacks[0]
    assert (axe.threat, axe.critical_text) == (19, "19–20")
    play("Ada: effect flat-footed", "Rook: attack Ada ~ d20=19 d12=7")
    assert [play.facts("Ada")[pool] for pool in POOLS] == [20, 12 - 7 - 1]


@pytest.mark.parametrize(
    ("size", "points"),
    [("fine", 2), ("diminutive", 4), ("tiny", 8), ("large", 16), ("huge", 32), ("gargantuan", 64), ("colossal", 128)],
)
def test_wound_points_go_by_size(size, points):
    assert someone(figures=f"hp=20 con=16 size={size}")[POOLS] == (20, points)


def test_npc_classes_give_no_vitality_and_toughness_gives_wound_points():
    assert someone("level warrior", figures="con=12")[POOLS] == (0, 12)
    assert someone("level fighter", "feat toughness", figures="con=12")[POOLS] == (11, 15)


def test_without_constitution_hit_points_are_wound_points():
    play = someone("hit 5", figures="hp=20 con=-")
    assert (play[POOLS], play.being().conditions) == ((0, 15), set())
    assert play("hit 15").being().dead


@pytest.mark.parametrize(("face", "state"), [(6, "dead"), (11, "dying"), (12, "stable"), (17, "disabled")])
def test_the_dying_save_goes_by_its_margin(face, state):
    play = at_zero("exert", f"round ~ d20={face}")
    assert play.being().conditions & {"dead", "dying", "stable", "disabled"} == {state}


def test_the_untended_save_each_hour_at_a_rising_dc():
    play = at_zero("exert", "round ~ d20=12", "wait 2h ~ d20=9")
    assert play.dcs == [10, 11]
    assert "dying" in play("wait 1h ~ d20=8")


def test_the_tended_wake_by_chance_and_heal_by_rest():
    play = at_zero("exert", "stabilize +20 ~ d20=5", "wait 1h ~ d100=11")
    assert "unconscious" in play
    assert "disabled" in play("wait 1h ~ d100=10")
    assert play("sleep")["wound_points"] == 3
    assert play.being().conditions == set()


def test_the_untended_heal_no_wounds_until_they_start_recovering():
    assert at_zero("rest 1 bed ~ d100=50")["wound_points"] == 0
    assert at_zero("rest 1 bed ~ d100=5")["wound_points"] == 6


def test_care_doubles_both_rates():
    play = someone("hit 10 crit ~ d20=19", "hit 90", "rest 1 bed care +20 ~ d20=5", figures="level=1 hp=100 con=12")
    assert play[POOLS] == (10 + 2 * 24, 2 + 4)


def test_a_cure_s_dice_go_to_vitality_and_a_plain_number_to_wounds_first():
    assert someone("hit 31 ~ d20=19", "heal 2d8+10 ~ d8=3")[POOLS] == (6, 11)
    assert someone("hit 116 ~ d20=19", "heal 110", figures="hp=104 con=12 fort=3")[POOLS] == (98, 12)


def test_a_regenerating_creature_loses_only_vitality_but_for_its_banes():
    play = Loaded("vitality", "foe Troll hp=63 con=23", "rules regeneration 5 except against fire", "hit 70 s crit")
    assert play[POOLS] == (0, 23)
    assert "fatigued" in play
    assert play("round")[POOLS] == (5, 23)
    assert play("hit 4 fire ~ d20=20")[POOLS] == (1, 23)
    assert play("hit 4 fire ~ d20=1 d4=1")[POOLS] == (1, 19)
    assert play.dcs == [14, 9]


def test_fast_healing_leaves_the_wounds_of_the_living():
    assert someone("rules fast healing 5", "hit 22 ~ d20=19", "wait 1h")[POOLS] == (20, 10)


def test_a_coup_de_grace_goes_to_wound_points_and_takes_the_save_against_death():
    play = someone("effect helpless", "add Rook", "gain dagger", "equip dagger", "coup Ada ~ d4=2 d20=19")
    assert (play.dcs, play.facts("Ada")["wound_points"]) == ([5 + 2, 10 + 2], 10)


def test_the_bestiary_s_orc_warrior_has_only_wound_points():
    assert Loaded("vitality", "monster orc")[POOLS] == (0, 12)


def test_hardship_holds_its_damage_while_it_lasts():
    play = someone("effect hunger", "wait 96h ~ d20=1 d6=4", "wait 5h")
    assert (play["vitality"], "fatigued" in play) == (16, True)
    assert (play("end hunger", "wait 2h")["vitality"], "fatigued" in play) == (20, False)
