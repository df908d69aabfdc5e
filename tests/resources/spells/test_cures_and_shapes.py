"""What cures and dispelling end or spare, metamagic, and spells held in items. An ogre has 29 hit points."""

import pytest

from tests.resources.spells.test_wards_and_corpses import effects, table


@pytest.mark.parametrize(
    ("spell", "affliction", "ends"),
    [
        ("remove disease", "vrock spores", True),
        ("remove disease", "xill eggs", True),
        ("remove disease", "vargouille’s kiss", True),
        ("remove disease", "vargouille’s kiss (last hours)", True),
        ("heal", "corporeal instability", True),
        ("heal", "infernal wound", False),  # not without a caster level check
        ("restoration", "corporeal instability", True),
        ("greater restoration", "corporeal instability", True),
        ("break enchantment", "feeblemind", True),
        ("break enchantment", "lesser geas", True),
        ("break enchantment", "insanity", False),
        ("break enchantment", "binding (chained)", False),
        ("break enchantment", "geas", False),
        ("greater dispel magic", "curse of misfortune", True),
        ("greater dispel magic", "haste", True),
        ("greater dispel magic", "prismatic wall", False),
    ],
)
def test_what_a_spell_ends(spell, affliction, ends):
    play = table("cleric", 15)(f"Ogre: effect {affliction}", f"Cas: cast {spell} on Ogre")
    assert (not effects(play)) == ends
    assert not (ends and "finds nothing" in play.journal)


def test_a_wall_of_force_yields_only_to_disjunction():
    play = table("sorcerer", 18, "wall of force", "dispel magic", "mage's disjunction")("cast wall of force on Ogre")
    assert effects(play("cast dispel magic on Ogre"))
    assert not effects(play("cast mage's disjunction on Ogre"))


@pytest.mark.parametrize("spell", ["resist energy", "protection from energy"])
def test_force_is_no_energy_to_ward_against(spell):
    assert "not “force”" in table("cleric", 5).refusal(f"cast {spell} force")


def test_reincarnation_costs_a_level():
    assert effects(table("druid", 7)("Ogre: hit 60", "Cas: cast reincarnate on Ogre")) == ["Lost level"]


@pytest.mark.parametrize("fog", ["solid fog", "acid fog"])
def test_freedom_of_movement_passes_through_fog(fog):
    play = table("cleric", 7)
    free = play.being("Ogre").sheet.figure("speed").total
    assert play(f"Ogre: effect {fog}").being("Ogre").sheet.figure("speed").total == 5
    assert play("Cas: cast freedom of movement on Ogre").being("Ogre").sheet.figure("speed").total == free


def test_freedom_of_movement_suspends_paralysis():
    play = table("cleric", 9, monster="orc")("cast hold person on Orc", "cast freedom of movement on Orc")
    assert not {"paralyzed", "helpless"} & play.being("Orc").conditions
    assert "paralyzed" in play("Orc: end freedom of movement").being("Orc").conditions


def test_harm_cures_the_undead_as_heal_would():
    play = table("cleric", 11, monster="wight")("Wight: hit 9", "Wight: effect blinded", "Cas: cast harm on Wight")
    assert (play.facts("Wight")["hp"], effects(play, "Wight")) == (26, [])


def test_regenerate_takes_all_nonlethal_damage():
    play = table("cleric", 13)("Ogre: hit 50 nonlethal", "Cas: cast regenerate on Ogre")
    assert play.facts("Ogre")["nonlethal"] == 0


def test_poison_announces_only_its_own_dc():
    play = table("cleric", 12)("cast poison on Ogre")
    assert play.dcs[-1] == 10 + 6 + 10
    assert "DC 24" not in play.journal


def test_temporary_hit_points_are_empowered():
    play = table("sorcerer", 10, "false life")("feat empower spell", "cast empowered false life")
    assert "gains 19 temporary" in play.journal


def test_a_line_prepares_with_metamagic():
    play = table("cleric", 12)("feat heighten spell", "feat still spell")
    assert play("prepare still heightened doom to 5th", "cast doom on Ogre").dcs == [25]
    assert "6th-level slot" in play.journal


def test_a_scroll_of_any_spell_takes_targets():
    play = table("wizard", 5)("gain scroll of fireball", "read scroll of fireball on Ogre")
    assert (play.dcs, play.facts("Ogre")["hp"]) == ([14], 29 - 15)
    assert not play.being("Cas").body.gear


def test_a_wand_of_any_spell_spends_a_charge():
    play = table("wizard", 5)("gain wand of scorching ray", "use wand of scorching ray on Ogre")
    assert (play.facts("Ogre")["hp"], play.being("Cas").body.gear[0].charges) == (29 - 12, 49)


@pytest.mark.parametrize(("race", "dcs"), [("elf", []), ("half-elf", [25])])
def test_a_nightmare_spares_elves_but_not_half_elves(race, dcs):
    play = table("sorcerer", 10, "nightmare")("add Vic", f"race {race}")
    assert play("Cas: cast nightmare on Vic").dcs == dcs


def test_one_who_died_poisoned_is_raised_free_of_it():
    play = table("cleric", 9)("Ogre: poison arsenic", "Ogre: hit 60", "Cas: cast raise dead on Ogre")
    assert effects(play) == ["Lost level"]


@pytest.mark.parametrize("spell", ["chaos hammer", "holy smite", "order's wrath", "unholy blight"])
def test_a_spell_of_a_domain_alone_is_still_of_fourth_level(spell):
    play = table("cleric", 1, monster="wolf")(f"Cas: gain scroll of {spell}", f"Cas: read scroll of {spell} on Wolf")
    assert play.dcs == [16]


@pytest.mark.parametrize(("spell", "lost"), [("earthquake", 15), ("move earth", 9)])
def test_earth_spells_hurt_a_clay_golem_with_no_save(spell, lost):
    play = table("druid", 15, monster="clay golem")(f"cast {spell} on Clay golem")
    assert (play.dcs, play.facts("Clay golem")["hp"]) == ([], 90 - lost)


def test_mud_slows_a_stone_golem_and_rock_mends_it():
    play = table("druid", 11, monster="stone golem")("Stone golem: hit 50")
    play("Cas: cast transmute rock to mud on Stone golem", "Cas: cast transmute mud to rock on Stone golem")
    assert (effects(play, "Stone golem"), play.facts("Stone golem")["hp"]) == (["Slow"], 107)


@pytest.mark.parametrize(("monster", "armor_class"), [("shadow", 18), ("ogre", 18), ("rust monster", 10)])
def test_armor_of_force_meets_an_incorporeal_touch(monster, armor_class):
    play = table("sorcerer", 3, "mage armor", "shield", monster=monster)("cast mage armor", "cast shield")
    assert play(f"{monster}: attack Cas").dcs[0] == armor_class


def test_true_resurrection_restores_one_who_was_drained_to_death():
    play = table("cleric", 17)("cast energy drain on Ogre", "cast true resurrection on Ogre")
    assert play.facts("Ogre")["hp"] == 29


def test_spell_immunity_must_name_a_spell():
    assert "needs a choice" in table("cleric", 7).refusal("cast spell immunity on Ogre")
