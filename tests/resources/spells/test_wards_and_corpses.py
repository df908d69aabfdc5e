"""Spells that keep other magic out, suspend it or undo it, and those cast on the dead. An ogre has 29 hit points."""

import pytest

from tests.support.play import Play


def table(caster, level, *spells, monster="ogre"):
    """A d20 shows 10, which fails against these DCs. Every other die shows 3."""
    lines = [f"monster {monster}", "add Cas cha=30 wis=30 str=14 hp=100", *[f"level {caster}"] * level]
    lines += [f"learn {spell}" for spell in spells]
    return Play("hp", *lines, die=lambda sides: 10 if sides == 20 else min(3, sides))


def effects(play, name="Ogre"):
    return [effect.name for effect in play.game.find(name).status.effects]


@pytest.mark.parametrize(
    ("globe", "spell", "lost"),
    [
        ("lesser globe of invulnerability", "fireball", 0),
        ("lesser globe of invulnerability", "ice storm", 15),
        ("globe of invulnerability", "ice storm", 0),
    ],
)
def test_a_globe_stops_spells_up_to_its_level(globe, spell, lost):
    play = table("sorcerer", 12, globe, spell)(f"cast {globe} on Ogre", f"cast {spell} on Ogre")
    assert play.facts("Ogre")["hp"] == 29 - lost


@pytest.mark.parametrize(("spell", "hurt"), [("sound burst", False), ("flame strike", True)])
def test_spell_immunity_stops_at_fourth_level(spell, hurt):
    play = table("cleric", 9)(f"cast spell immunity {spell} on Ogre", f"cast {spell} on Ogre")
    assert (play.facts("Ogre")["hp"] < 29) == hurt


@pytest.mark.parametrize(("spell", "dc"), [("soul bind", 29), ("speak with dead", 23)])
def test_a_corpse_gets_its_save(spell, dc):
    assert table("cleric", 17)("Ogre: hit 60", f"Cas: cast {spell} on Ogre").dcs == [dc]


def test_gentle_repose_is_only_for_the_dead():
    play = table("cleric", 3)("cast gentle repose on Ogre")
    assert not effects(play)
    assert effects(play("Ogre: hit 60", "Cas: cast gentle repose on Ogre")) == ["Gentle Repose"]


def test_what_is_instantaneous_cannot_be_dispelled():
    play = table("sorcerer", 10, "waves of fatigue", "dispel magic")
    assert effects(play("cast waves of fatigue on Ogre", "cast dispel magic on Ogre")) == ["Fatigued"]


@pytest.mark.parametrize(("spell", "cursed"), [("dispel magic", True), ("greater dispel magic", False)])
def test_only_the_greater_dispel_lifts_a_curse(spell, cursed):
    play = table("sorcerer", 12, "bestow curse", spell)("cast bestow curse on Ogre", f"cast {spell} on Ogre")
    assert bool(effects(play)) == cursed


def test_freedom_of_movement_only_suspends_a_hindrance():
    play = table("druid", 7)("cast entangle on Ogre", "cast freedom of movement on Ogre")
    assert "entangled" not in play.being("Ogre").conditions
    assert "entangled" in play("Ogre: end freedom of movement").being("Ogre").conditions


def test_protection_from_evil_bars_a_magic_jar():
    play = table("sorcerer", 10, "protection from evil", "magic jar")
    assert not play("cast protection from evil on Ogre", "cast magic jar on Ogre").dcs


def test_telekinesis_allows_a_save_for_what_is_held():
    assert table("sorcerer", 10, "telekinesis")("cast telekinesis sustained on Ogre").dcs == [25]


@pytest.mark.parametrize(("weapon", "dealt"), [("claw", 3 + 8 + 1), ("bite", 3 + 3 + 4)])
def test_magic_fang_leaves_secondary_weapons_alone(weapon, dealt):
    play = table("druid", 1, monster="brown bear")("cast magic fang on Brown bear", "monster ogre")
    assert play(f"Brown bear: attack Ogre with {weapon}").facts("Ogre")["hp"] == 29 - dealt
