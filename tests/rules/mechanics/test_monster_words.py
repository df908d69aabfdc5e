"""The words that monsters' abilities need, each on a creature made for it."""

from tests.support.play import Play
from woundbook_rules.actions.effects import StartEffect
from woundbook_rules.base.rolls import Roller
from woundbook_rules.play.play import play as played


def having(*rules, die=None):
    play = Play("hp", "add Vic level 5 hp 60", "add Foe level 5 hp 60", die=die)
    give(play, "Foe", *rules)
    return play


def give(play, name, *rules):
    play.history.commit(played(play.game, StartEffect(play.being(name).id, "Gift", rules=rules), Roller()))


def test_a_day_of_safety_holds_against_that_ability_alone():
    play = having("use Stink: damage 3; immune for 1 day", "use Shout: damage 5")
    play("Foe: use stink on Vic", "Foe: use stink on Vic", "Foe: use shout on Vic")
    assert play.facts("Vic")["hp"] == 52


def test_death_throes_come_only_with_death():
    play = having("use Burst while dead: damage 20")
    assert "once Foe is dead" in play.refusal("Foe: use burst on Vic")
    play("Foe: hit 90", "Foe: use burst on Vic")
    assert play.facts("Vic")["hp"] == 40


def test_a_cure_sets_off_its_trigger():
    play = having("on heal: end")
    play("Foe: hit 9", "Foe: heal 1")
    assert not play.being("Foe").creature.status.effects


def test_no_save_is_rolled_against_what_allows_none():
    play = having(
        "use Zap: damage 10 electricity, Reflex half", "use Burn: damage 10 fire, Reflex half", die=lambda sides: sides
    )
    give(play, "Vic", "has no save against electricity")
    play("Foe: use zap on Vic", "Foe: use burn on Vic")
    assert play.facts("Vic")["hp"] == 45


def test_a_step_can_ask_the_table():
    play = having('use Rust: if "made of iron": damage 7')
    play("Foe: use rust on Vic", "Foe: use rust on Vic made of iron")
    assert play.facts("Vic")["hp"] == 53


def test_all_nonlethal_damage_heals_at_once():
    play = having("use Mend: heal all nonlethal")
    play("Vic: hit 30 nonlethal", "Vic: hit 4", "Foe: use mend on Vic")
    assert (play.facts("Vic")["hp"], play.being("Vic").system.nonlethal(play.being("Vic"))) == (56, 0)


def test_what_is_replaced_brings_nothing():
    play = having("replaces Paralyzed")
    play("Foe: effect paralyzed")
    assert not play.being("Foe").body.has("no defense")
    play("Foe: end gift")
    assert play.being("Foe").body.has("no defense")


def test_words_that_only_one_ability_has_name_it():
    play = having("use Fire breath: damage 4", "use Frost breath: damage 9")
    assert "Fire breath or Frost breath" in play.refusal("Foe: use breath on Vic")
    assert play("Foe: use frost on Vic").facts("Vic")["hp"] == 51


def test_a_swarm_rolls_no_attack():
    assert "hits with no roll" in Play("hp", "monster bat swarm", "swing swarm").journal


def test_an_effect_with_no_rules_is_named_as_left_to_the_table():
    play = having("use Beguile: apply Charm person", "use Trip up: apply Prone")
    assert "left to the table" not in play("Foe: use trip up on Vic").journal
    assert "Beguile on Vic, left to the table: Treats the caster" in play("Foe: use beguile on Vic").journal


def test_an_immunity_goes_by_what_the_table_says():
    play = having("use Mend: as healing; heal 5")
    give(play, "Vic", 'immune to healing unless "made the check"')
    assert play("Vic: hit 20", "Foe: use mend on Vic").facts("Vic")["hp"] == 40
    assert play("Foe: use mend on Vic made the check").facts("Vic")["hp"] == 45


def test_bracers_and_mage_armor_do_not_add_up_against_a_wraith():
    play = Play("hp", "add Vic", "gain bracers of armor +6", "equip bracers of armor +6", "effect mage armor")
    assert play("monster wraith", "attack Vic = 2").dcs == [16]


def test_the_raised_have_fewer_negative_levels_than_would_kill():
    assert (
        len(Play("hp", "add Vic level 5 hp 60", "negative 7 dc 14", "raise").being().creature.status.negative_levels)
        == 4
    )


def test_damage_can_spoil_a_spell_like_ability_but_no_other():
    play = having("spell-like once a day at level 1: Magic missile", "use Shout: damage 5")
    assert play("Foe: use magic missile on Vic hurt 7 = 17").dcs == [10 + 7 + 1]
    assert play.facts("Vic")["hp"] == 60
    assert "none of" in play.refusal("Foe: use magic missile on Vic")
    assert "no concentration" in play.refusal("Foe: use shout on Vic hurt 7")


def test_a_scroll_takes_concentration_and_a_wand_does_not():
    play = having("concentration 15")("Foe: gain scroll of magic missile", "Foe: gain wand of magic missile")
    assert play("Foe: use scroll of magic missile on Vic = 3").facts("Vic")["hp"] == 60
    assert play("Foe: use wand of magic missile on Vic = 3").facts("Vic")["hp"] == 56
