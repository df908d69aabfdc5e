"""Initiative, attacks on a target, area damage and triage."""

import pytest

from tests.support.play import Play
from woundbook_rules.actions.fight import experience_for
from woundbook_rules.actions.triage import chance, needs
from woundbook_rules.entry.preview import preview_line
from woundbook_rules.entry.verbs import BY_NAME, VERBS
from woundbook_rules.model.regimen import Healer


def order(play):
    return [play.game.creature(one.creature).name for one in play.game.fight.order]


def acting(play):
    return play.game.creature(play.game.fight.acting.creature).name


def three(system="levels"):
    return Play(system, "add Ada", "add Bo dex=14", "foe Orc", "initiative = 15 8 5")


def test_no_two_verbs_share_a_name():
    assert len(BY_NAME) == sum(len(verb.names) for verb in VERBS)


def test_initiative_has_the_wound_penalty_and_ties_go_to_the_better_modifier():
    play = Play("levels", "add Ada", "hit 5", "add Bo dex=14", "foe Orc", "initiative = 14 10 13")
    assert order(play) == ["Orc", "Bo", "Ada"]


def test_the_clock_moves_when_the_order_comes_round():
    play = three()("next", "next")
    assert (acting(play), play.game.seconds, play.game.selected) == ("Orc", 0, 3)
    assert (acting(play("next")), play.game.seconds) == ("Ada", 6)
    assert (acting(play("next", "round")), play.game.seconds) == ("Ada", 12)


def test_the_dying_worsen_on_their_own_turn_and_are_passed_over():
    play = three()("Bo: hit 25")
    assert (acting(play("next")), play.facts("Bo")["points"]) == ("Orc", 26)
    assert play("next").facts("Bo")["points"] == 26
    assert play("next").facts("Bo")["points"] == 27


def test_an_effect_typed_by_hand_ends_on_the_count_at_which_it_began():
    play = three()("next", "Ada: effect haste 1r", "round")
    assert (acting(play), play.facts("Ada")["ac"]) == ("Ada", 11)
    assert play("next").facts("Ada")["ac"] == 10


def test_a_death_in_the_party_halts_the_turns():
    play = three()("Bo: hit 32", "round")
    assert (acting(play), play.outcome.halted, play.game.seconds) == ("Bo", "Bo has died.", 0)


def test_one_who_delays_takes_a_new_place_and_does_not_bleed_twice():
    play = Play("levels", "rule levels.stay-conscious on", "add Ada", "hit 25 = 20", "add Bo", "foe Orc")
    play("initiative = 20 2 1 20", "delay", "next")
    assert (order(play("Ada: now")), acting(play), play.facts("Ada")["points"]) == (["Bo", "Ada", "Orc"], "Ada", 26)
    assert acting(play("next")) == "Orc"


def test_a_readied_action_lapses_at_the_next_turn():
    play = three()("ready if it moves", "round")
    assert "not delayed" in play.refusal("Ada: now")


def test_a_newcomer_rolls_in_and_the_removed_drop_out():
    play = three()("foe Wolf", "next = 12")
    assert (order(play), acting(play)) == (["Ada", "Wolf", "Bo", "Orc"], "Wolf")
    assert acting(play("remove Wolf")) == "Bo"


def test_rest_ends_the_order():
    assert three()("sleep").game.fight is None


def test_ending_a_fight_changes_only_the_foes_and_experience():
    play = Play("hp", "add Ada hp=20", "hit 9", "monster ogre", "initiative = 3 4")
    assert experience_for(play.being("Ogre")) == 900
    play("endfight 900 xp", "monster goblin x2", "initiative = 1 2 3")
    assert [creature.name for creature in play.game.creatures] == ["Ada", "Goblin 1", "Goblin 2"]
    assert (play.facts("Ada")["hp"], play.being("Ada").creature.build.details.experience) == (11, 900)


def duel(system, target="armor=5 hp=30"):
    return Play(system, "add Ada attack=+4/1d8+2s", f"foe Orc {target}")


def test_an_attack_hits_on_the_armor_class():
    assert duel("wounds")("Ada: attack Orc = 10")["wounds"] == []
    assert duel("wounds")("Ada: attack Orc = 11 5")["wounds"] == ["7S"]


def test_the_wound_penalty_is_in_the_attack_once():
    play = duel("levels")("Ada: hit 5", "Ada: attack Orc = 12")
    assert play.outcome.rolls[0].total == 14


def test_a_critical_is_confirmed_then_damage_reduction_applies_once():
    assert duel("hp", "armor=5 hp=30 dr=3")("Ada: attack Orc = 20 11 5 6")["hp"] == 30 - (5 + 6 + 4 - 3)
    assert duel("hp")("Ada: attack Orc = 20 10 5")["hp"] == 23


def test_the_unliving_take_no_critical_hits():
    assert duel("hp", "con=- hp=30")("Ada: attack Orc = 20 5")["hp"] == 23


def test_a_hit_leads_on_to_the_damage_save():
    play = duel("save", "")("Ada: attack Orc = 10 6 18")
    assert (play.dcs, play["step"]) == ([10, 20], "injured")


def test_a_target_is_flat_footed_until_it_acts_and_easier_to_hit_prone():
    play = duel("hp", "dex=16")("initiative = 20 1")
    assert play("attack Orc = 1").dcs == [10]
    assert play("round", "attack Orc = 1").dcs == [13]
    assert play("Orc: effect prone", "attack Orc = 1").dcs == [9]


def test_a_full_attack_makes_the_whole_routine_and_asks_for_the_wound_type():
    play = Play("wounds", "monster troll", "add Ada hp=60")
    assert "Pick the wound" in play.refusal("Troll: attack Ada full")
    # The second claw rends for 2d6+9.
    assert play("Troll: attack Ada full s = 10 1 10 2 1 1 10 3")["wounds"] == ["7S", "8S", "11S", "6S"]


@pytest.mark.parametrize(("rest", "left"), [("ref 14", [25, 19]), ("ref 14 negates", [30, 19])])
def test_area_damage_takes_a_save_each(rest, left):
    play = Play("hp", "add Ada", "foe Orc x2 hp=30", f"area 2d6 fire {rest} on foes = 5 6 14 13")
    assert [play.facts(name)["hp"] for name in ("Orc 1", "Orc 2")] == left
    assert play.facts("Ada")["hp"] == 10


def test_evasion():
    play = Play("levels", "add Pip", "level rogue", "level rogue", "area 8 fire ref 10 on Pip = 19")
    assert play["points"] == 0


def hurt_party():
    return Play("wounds", "add Osric heal=9 hp=21", "6b", "2s", "add Bo hp=30", "3p", "add Pip hp=6", "8s")


def test_triage_lists_the_most_urgent_first():
    game = hurt_party().game
    found = needs(game)
    assert [need.what for need in found] == ["First aid", "Bandage 8S", "Bandage 2S", "Bandage 3P", "Treat 6B"]
    assert [chance(game, Healer(1), need) for need in found[:2]] == [0.75, 0.6]


def test_triage_treats_in_one_pass():
    play = hurt_party()("triage = 6 9 3 4 7")
    assert (needs(play.game), play.game.seconds) == ([], 240)


def test_triage_spends_no_minute_while_someone_is_dying():
    play = hurt_party()("triage by Osric = 5")
    assert play.game.seconds == 0
    assert "still dying" in play.journal


@pytest.mark.parametrize("name", ["troll", "pit fiend"])
def test_a_regenerating_monster_sheds_five_nonlethal_points_a_round(name):
    play = Play("hp", f"monster {name}", "nonlethal 40")
    taken = play["nonlethal"]
    assert play("round")["nonlethal"] == taken - 5
    assert "heals 0" not in play.journal


def test_a_foe_with_a_monsters_name_and_no_figures_points_to_the_monster():
    play = Play("hp", "foe Troll hp=30", "foe Grue", "add Goblin")
    assert "monster" not in play.journal
    assert "monster troll" in preview_line("foe Troll x2", play.history)
    assert play("foe Troll")["hp_max"] == 10
    assert "monster troll" in play.journal


@pytest.mark.parametrize("verb", ["delay", "ready if it moves"])
def test_only_the_one_whose_turn_it_is_can_hold_an_action(verb):
    play = Play("hp", "add Ada", "foe Orc hp=5", "initiative = 20 1")
    assert "Ada’s turn" in play.refusal(f"Orc: {verb}")
    assert play(f"Ada: {verb}").game.fight.order[0].holding == verb.split()[0]
