"""The special attacks, with the SRD's figures. The ogre is Large, with Str 21, Dex 8, touch AC 8 and grapple +12."""

import random

import pytest

from tests.support.play import Play
from woundbook_rules.entry.completion import complete
from woundbook_rules.entry.parser import parse
from woundbook_rules.forecast.maneuver_odds import maneuver_odds
from woundbook_rules.systems.registry import SYSTEMS


def fay(*lines, foe="monster ogre", system="hp"):
    """A fighter with +1 base attack, +3 Strength and +2 Dexterity, who is left selected."""
    return Play(system, foe, "add Fay str=16 dex=14 con=14 int=13", "level fighter", *lines)


def armed(weapon, *lines, **more):
    return fay(f"gain {weapon}", f"equip {weapon}", *lines, **more)


def bonuses(play):
    return [roll.request.dice.bonus for roll in play.outcome.rolls]


def effects(play, name):
    return [effect.name for effect in play.being(name).creature.status.effects]


def held():
    return fay("add Pip dex=14", "Fay: grapple Ogre = 10 20 1 2", "Fay:")


def test_a_grapple_is_a_touch_a_hold_and_unarmed_damage():
    play = fay("grapple Ogre = 10 20 1 2")
    assert (bonuses(play), play.dcs[0]) == ([4, 4, 12, 3], 8)
    assert effects(play, "Fay") == effects(play, "Ogre") == ["Grappling"]
    assert play.being("Ogre").nonlethal_points == 5


def test_lethal_damage_in_a_grapple_is_at_minus_four():
    play = held()("grapple lethal = 20 1 3")
    assert (bonuses(play)[0], play.facts("Ogre")["hp"]) == (0, 23)


def test_a_grappler_keeps_dexterity_only_against_its_opponent():
    assert held()("Pip: attack Fay = 1").dcs == [10]
    play = held()("Ogre: grapple = 1 20", "Ogre: trip Fay = 1")
    assert play.dcs == [12]


def test_only_light_weapons_work_in_a_grapple_and_at_minus_four():
    play = held()("gain longsword", "gain dagger")
    assert "grappling" in play.refusal("attack Ogre with longsword")
    assert "grappling" in play.refusal("Ogre: attack Fay with greatclub")
    assert bonuses(play("attack Ogre with dagger = 1")) == [0]


def test_a_pin_lasts_a_round_and_opens_the_pinned_to_others():
    play = held()("Ogre: pin = 10 10")
    assert play("Pip: attack Fay = 1").dcs == [1]
    assert play("Ogre: trip Fay = 1").dcs == [5]
    assert "pinned" in play.refusal("Fay: attack Ogre")
    assert effects(play("round"), "Fay") == ["Grappling"]


def test_an_escape_leaves_the_pin_first_and_then_the_grapple():
    play = held()("Ogre: pin = 10 10", "Fay: escape = 20 1")
    assert effects(play, "Fay") == ["Grappling"]
    assert bonuses(play("Fay: escape artist = 20 1")) == [2, 12]
    assert effects(play, "Fay") == effects(play, "Ogre") == []


def test_joining_takes_no_grab_and_an_escape_must_beat_everyone():
    play = held()("Pip: grapple Ogre = 20 1 1", "Ogre: escape = 1 1 20")
    assert effects(play, "Ogre") == ["Grappling"]
    play("Ogre: pin Fay = 10 10", "Pip: break pin = 20 1", "Pip: let go")
    assert [effects(play, name) for name in ("Fay", "Ogre", "Pip")] == [["Grappling"], ["Grappling"], []]


def test_death_ends_a_grapple():
    assert effects(held()("Ogre: hit 45"), "Fay") == []


def test_a_grapple_set_by_hand_can_be_escaped():
    play = fay("effect grappling", "Ogre: effect grappling", "Fay: escape = 20 1")
    assert effects(play, "Fay") == effects(play, "Ogre") == []


@pytest.mark.parametrize("verb", ["grapple", "trip", "bull rush", "overrun"])
def test_two_sizes_larger_is_too_large(verb):
    assert "larger" in fay(foe="foe Hulk size=huge").refusal(f"{verb} Hulk")


def test_a_failed_trip_is_answered():
    play = fay("trip Ogre = 10 10 10 10 10")
    assert (bonuses(play), effects(play, "Fay")) == ([4, 3, 9, 9, 3], ["Prone"])
    assert effects(play("stand up"), "Fay") == []


def test_a_tripping_weapon_can_be_dropped_in_place_of_a_fall():
    play = armed("flail", "trip Ogre drop = 10 10 10 10 10")
    assert (effects(play, "Fay"), play.being("Fay").body.gear[0].carried) == ([], False)
    assert "cannot trip" in armed("longsword").refusal("trip Ogre with longsword")


def test_improved_trip_adds_four_and_an_attack_but_does_not_resist():
    play = armed("flail", "feat combat expertise", "feat improved trip", "trip Ogre = 10 20 1 10 5")
    assert (bonuses(play), play.dcs[-1], play.facts("Ogre")["hp"]) == ([4, 7, 9, 4, 3], 12, 21)
    assert bonuses(play("Ogre: stand up", "Ogre: trip Fay = 15 20 1"))[-1] == 3


def test_a_dwarf_is_stable_only_in_resisting():
    play = fay("race dwarf")
    assert bonuses(play("Ogre: bull rush Fay = 10 10")) == [9, 7]
    assert bonuses(play("Fay: switch charging", "Fay: bull rush Ogre = 20 1")) == [5, 9]
    assert "up to 20" in play.journal


def test_a_disarm_goes_by_grip_and_size_and_bars_the_weapon():
    play = armed("heavy flail", "disarm Ogre = 20 1")
    assert bonuses(play) == [4 + 4 + 2, 8 + 4 + 4]
    assert "disarmed" in play.refusal("Ogre: attack Fay with greatclub")


def test_a_failed_disarm_is_answered_and_the_weapon_can_be_picked_up():
    play = armed("longsword", "disarm Ogre = 1 10 10 1")
    assert [attack.name for attack in play.being("Fay").sheet.attacks] == ["Unarmed strike"]
    assert play("equip longsword").being("Fay").sheet.attacks[0].name == "Longsword"


def test_bare_hands_take_the_weapon():
    play = armed("longsword", "add Pip", "level rogue", "disarm Fay = 20 1")
    assert (bonuses(play), play.being("Fay").body.gear) == ([-4, 4], ())
    assert play.being("Pip").body.gear[0].name == "Longsword"


def test_a_feint_opens_the_target_to_one_attack_of_the_feinter():
    play = fay("add Pip", "Fay: feint Elk = 20 1", foe="foe Elk dex=16 int=2")
    assert bonuses(play)[0] == -8
    assert [play(f"{name}: attack Elk = 1").dcs[0] for name in ("Pip", "Fay", "Fay")] == [13, 10, 13]


def test_aid_adds_up_and_is_spent():
    play = fay("add Pip", "add Wren", "Pip: aid Fay = 10", "Wren: aid Fay = 10", "Pip: aid Fay ac = 10")
    assert [bonuses(play("Fay: attack Ogre = 1"))[0] for _ in range(2)] == [8, 4]
    assert [play("Ogre: attack Fay = 1").dcs[0] for _ in range(2)] == [14, 12]


def test_a_coup_de_grace_is_a_critical_hit_and_a_save():
    play = armed("longsword")
    assert "not helpless" in play.refusal("coup Ogre")
    play("Ogre: effect sleep", "Fay: coup de grace Ogre = 4 4 10")
    assert (play.dcs, play.being("Ogre").dead) == ([24], True)


def test_a_coup_de_grace_spares_the_undead_and_what_regenerates():
    assert not armed("longsword", "Zed: effect helpless", "coup Zed", foe="foe Zed con=-").outcome.rolls
    play = armed("longsword", "Troll: effect helpless", "coup Troll = 8 8", foe="monster troll")
    assert not play.being("Troll").dead


@pytest.mark.parametrize(("feats", "ac"), [((), 12), (("feat improved shield bash",), 14)])
def test_a_bash_lowers_the_shield_for_a_round(feats, ac):
    play = armed("heavy steel shield", *feats, "bash Ogre = 15 3")
    assert (play.facts("Ogre")["hp"], play.facts("Fay")["ac"]) == (25, ac)
    assert play("round").facts("Fay")["ac"] == 14


def test_alchemists_fire_splashes_and_burns_again():
    play = fay("foe Orc", "Fay: gain 2 alchemist's fire", "Fay: use alchemist's fire on Ogre, Orc = 10 4")
    assert (play.facts("Ogre")["hp"], play.facts("Orc")["hp"]) == (25, 9)
    assert play("round = 3").facts("Ogre")["hp"] == 22
    assert play("Fay: use alchemist's fire on Ogre, Orc = 1").facts("Orc")["hp"] == 9
    assert play.being("Fay").body.gear == ()


def test_holy_water_hurts_only_the_unholy():
    play = fay("gain 2 holy water", "monster ghoul", "Fay: use holy water on Ghoul = 15 2 3")
    assert play.facts("Ghoul")["hp"] == 8
    assert play("Fay: use holy water on Ogre, Ghoul = 15").facts("Ogre")["hp"] == 29


def test_a_tanglefoot_bag_and_a_thunderstone():
    play = fay("gain tanglefoot bag", "gain thunderstone", "use tanglefoot bag on Ogre = 10 2 1 1")
    assert effects(play("use thunderstone on Ogre = 2"), "Ogre") == ["Entangled", "Glued down", "Deafened"]


def test_a_mounted_lance_doubles_and_adds_up_with_a_critical_hit():
    play = armed("lance", "switch charging", "attack Ogre mounted = 15 1 1")
    assert play.facts("Ogre")["hp"] == 29 - 2 * (1 + 4)
    assert play("effect mounted", "attack Ogre = 20 20 1 1 1 1").outcome.rolls[2].request.dice.count == 4


def test_range_melee_and_cover():
    play = fay("gain javelin")
    assert bonuses(play("attack Ogre with javelin at 61 ft into melee = 1")) == [3 - 4 - 4]
    assert "150" in play.refusal("Ogre: attack Fay with javelin at 155 feet")
    assert play("Fay: attack Ogre with javelin improved cover = 1").dcs == [24]
    play("feat precise shot", "feat improved precise shot", "attack Ogre with javelin cover into melee = 1")
    assert (bonuses(play), play.dcs) == ([3], [16])
    assert play("attack Ogre with unarmed cover = 1").dcs == [20]


def test_the_prone_shoot_only_crossbows_and_a_pinner_uses_no_weapon():
    play = fay("gain javelin", "gain light crossbow", "effect prone", "attack Ogre with light crossbow = 1")
    assert "prone" in play.refusal("attack Ogre with javelin")
    assert "pinning" in held()("gain dagger", "pin = 20 1").refusal("attack Ogre with dagger")


def test_the_odds_of_a_trip():
    game = fay().game
    # Winning by 7 or more on the dice: 13 + 12 + … + 1 of 400 pairs.
    assert maneuver_odds(game, parse("trip Ogre", game).action) == (
        "+4 against AC 8 (85%), then +3 opposed by +9 (23%): 19% in all"
    )


def test_two_word_verbs_are_completed():
    game = fay().game
    assert [complete(typed, game)[0].line for typed in ("bull r", "bull rush o")] == ["bull rush ", "bull rush Ogre"]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("verb", ["grapple", "trip", "disarm", "bull rush", "overrun", "feint", "aid", "bash", "coup"])
def test_each_is_played_under_every_system_and_refused_to_the_nauseated(system, verb):
    dice = random.Random(7)
    play = armed("longsword", "gain light shield", "equip light shield", "Ogre: effect helpless", system=system)
    play.die = lambda sides: dice.randint(1, sides)
    assert play(f"Fay: {verb} Ogre").outcome.rolls
    assert "nauseated" in play("undo", "Fay: effect nauseated").refusal(f"Fay: {verb} Ogre")


def test_holy_water_reaches_the_incorporeal():
    play = fay("gain holy water", "use holy water on Shadow = 15 2 3", foe="monster shadow")
    assert play.facts("Shadow")["hp"] == 19 - 5


def test_four_legs_are_stable():
    assert bonuses(fay("trip Cheetah = 15 20 1", foe="monster cheetah"))[-1] == 4 + 4
