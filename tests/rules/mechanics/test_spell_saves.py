"""What each target of a spell rolls, and what it then takes."""

import pytest

from tests.support.characters import Hero

FOES = ("foe B hp=200", "foe C hp=200")


def wizard(spell, *lines, level=5):
    """Intelligence 18, so a spell's DC is 14 and its level."""
    return Hero("human", f"wizard {level}", "int=18", f"learn {spell}", *FOES, *lines)


def lost(hero, *names):
    return [hero.being(name).health.damage for name in names]


def test_each_target_of_a_fireball_saves_for_half():
    hero = wizard("fireball", "A: cast fireball on B, C = 4 4 4 4 5 17 16")
    assert lost(hero, "B", "C") == [21 // 2, 21]


def test_evasion_makes_a_saved_fireball_harmless():
    rogue = ("add D", "race human", "level rogue", "level rogue")
    assert lost(wizard("fireball", *rogue, "A: cast fireball on D = 1 1 1 1 1 20"), "D") == [0]


def test_a_save_that_negates_keeps_the_effect_off():
    hero = wizard("hold person", "A: cast hold person on B = 17", "A: refresh", "A: cast hold person on C = 16")
    assert [bool(hero.being(name).creature.status.effects) for name in "BC"] == [False, True]


def test_a_friend_does_not_resist_an_effect():
    hero = wizard("enlarge person", "add D", "A: cast enlarge person on D")
    assert hero.being("D").sheet.size == "large"


def test_whoever_saves_against_disintegrate_takes_5d6():
    hero = wizard("disintegrate", f"A: cast disintegrate on B = 15 {'3 ' * 22} 20 2 2 2 2 2", level=11)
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


def test_a_harmful_spell_on_all_takes_in_both_sides_and_on_foes_only_them():
    hero = wizard("fireball", "A: cast fireball on foes = 1 1 1 1 1 2 2", "A: refresh")
    assert lost(hero, "A", "B", "C") == [0, 5, 5]
    assert lost(hero("A: cast fireball on all = 1 1 1 1 1 2 2 2"), "A", "B", "C") == [5, 10, 10]


def test_chain_lightning_deals_half_after_its_first_target():
    hero = wizard("chain lightning", f"A: cast chain lightning on C, B = {'2 ' * 11} 2 2", level=11)
    assert lost(hero, "C", "B") == [22, 11]


def test_searing_light_deals_a_d6_a_level_to_the_undead():
    hero = Hero("human", "cleric 5", "wis=16", "monster wight", "A: cast searing light on Wight = 15 1 2 3 4 6")
    assert lost(hero, "Wight") == [16]


def test_death_knell_kills_its_victim_and_strengthens_the_caster():
    hero = Hero("human", "cleric 3", "wis=16 str=10", "foe B hp=5")
    assert "does nothing to B" in hero("A: cast death knell on B").last
    hero("A: refresh", "B: hit 7", "A: cast death knell on B = 15 2 4")
    assert (hero.being("B").dead, hero.sheet.score("str"), hero.being("A").temporary_points) == (True, 12, 4)


def test_lay_on_hands_harms_the_undead():
    hero = Hero("human", "paladin 3", "cha=14", "monster wight", "A: use lay on hands 5 on Wight = 15")
    assert lost(hero, "Wight") == [5]


def test_heighten_raises_the_dc_by_its_own_levels_only():
    feats = ("feat heighten spell", "feat empower spell")
    hero = Hero("human", "sorcerer 12", "cha=18", "learn fireball", *feats)
    hero(f"cast heightened empowered fireball to 4th = {'3 ' * 10}")
    assert all(part in hero.last for part in ("6th-level slot", "DC 18", "comes to 45"))


def test_a_wand_is_worth_its_charges():
    hero = wizard("fireball", "A: gain wand of cure light wounds", "A: use wand of cure light wounds = 1")
    assert hero.sheet.gear[0].value == 750 * 49 / 50
