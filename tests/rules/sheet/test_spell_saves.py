"""What each target of a spell rolls, and what it then takes."""

import pytest

from tests.support.characters import Hero

FOES = ("foe B hp=200", "foe C hp=200")


def wizard(spell, *lines, level=5):
    """Intelligence 18, so a spell's DC is 14 and its level."""
    return Hero("human", f"wizard {level}", "int=18", f"learn {spell}", *FOES, *lines)


def lost(hero, *names):
    return [hero.case(name).health.damage for name in names]


def test_each_target_of_a_fireball_saves_for_half():
    hero = wizard("fireball", "A: cast fireball on B, C = 4 4 4 4 5 17 16")
    assert lost(hero, "B", "C") == [21 // 2, 21]


def test_evasion_makes_a_saved_fireball_harmless():
    rogue = ("add D", "race human", "level rogue", "level rogue")
    assert lost(wizard("fireball", *rogue, "A: cast fireball on D = 1 1 1 1 1 20"), "D") == [0]


def test_a_save_that_negates_keeps_the_effect_off():
    hero = wizard("hold person", "A: cast hold person on B = 17", "A: refresh", "A: cast hold person on C = 16")
    assert [bool(hero.case(name).creature.status.effects) for name in "BC"] == [False, True]


def test_a_friend_does_not_resist_an_effect():
    hero = wizard("enlarge person", "add D", "A: cast enlarge person on D")
    assert hero.case("D").sheet.size == "large"


def test_whoever_saves_against_disintegrate_takes_5d6():
    hero = wizard("disintegrate", f"A: cast disintegrate on B = {'3 ' * 22} 20 2 2 2 2 2", level=11)
    assert lost(hero, "B") == [10]


def test_magic_missiles_are_shared_out():
    hero = wizard("magic missile", "A: cast magic missile on B, C = 1 2 4")
    assert lost(hero, "B", "C") == [(1 + 1) + (2 + 1), 4 + 1]
    assert "3 missiles" in hero("foe D", "foe E").refusal("A: cast magic missile on B, C, D, E")


def test_a_touch_cure_is_for_one_creature():
    hero = Hero("human", "cleric 1", "wis=16", "add B")
    assert "one creature" in hero.refusal("A: cast cure light wounds on party")


@pytest.mark.parametrize(("face", "damage"), [(14, 5), (13, 10)])
def test_a_wand_of_fireball_has_dc_14(face, damage):
    hero = wizard("fireball", "A: gain wand of fireball", f"A: use wand of fireball on B = 2 2 2 2 2 {face}")
    assert lost(hero, "B") == [damage]
