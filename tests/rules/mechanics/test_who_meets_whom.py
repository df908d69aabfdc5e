"""What follows from who attacks whom with what, and the order of the dice, under every damage system."""

import pytest

from tests.support.duel import Duel
from woundbook_rules.systems.registry import SYSTEMS

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
RAY = "use Ray: level 5; cast Scorching Ray"


@pytest.mark.parametrize(
    ("rules", "armor_class"),
    [
        (["+2 deflection to AC against giants"], 12),
        (["+2 deflection to AC against undead"], 10),
        (["+2 deflection to AC against giants", "+3 deflection to AC"], 13),
        (["+4 deflection to AC against evil", "+3 deflection to AC"], 14),
        (["+2 deflection to AC against giants", "+1 deflection to AC against evil"], 12),
        (["+4 dodge to AC against giants", "+1 dodge to AC"], 15),
        (["+2 luck to AC against giants or evil"], 12),
        (["+2 luck to AC against ranged attacks"], 10),
    ],
)
def test_a_bonus_against_something_stacks_as_any_other(system, rules, armor_class):
    duel = Duel(system, rules)("monster ogre").roll("Ogre: attack Ann with greatclub", 1)
    assert duel.dcs == [armor_class]


def test_a_dodge_bonus_against_giants_is_lost_when_flat_footed(system):
    duel = Duel(system, ["+4 dodge to AC against giants"])("monster ogre")
    assert duel.roll("Ogre: attack Ann with greatclub flat-footed", 1).dcs == [10]


@pytest.mark.parametrize(
    ("race", "step", "bonus"),
    [
        ("halfling", "as fear; Will save", 1 + 2),
        ("halfling", "Will save", 1),
        ("gnome", "as illusion, spell; Will save", 2),
        ("elf", "as enchantment, spell; Will save", 2),
        ("dwarf", "as spell; Will save", 2),
        ("dwarf", "as supernatural; Will save", 0),
        ("dwarf", "as spell, poison; Will save", 2),
    ],
)
def test_a_races_bonus_reaches_the_save(system, race, step, bonus):
    duel = Duel(system, bo=[f"use Trick: {step}; if failed: apply Dazzled"])("add Cy", f"race {race}")
    assert duel.roll("Bo: use trick on Cy", 10).rolls()[0].total == 10 + bonus


@pytest.mark.parametrize(
    ("words", "bonus", "armor_class"),
    [
        ("", 5, 10),
        ("flanking", 7, 10),
        ("flanking +1", 8, 10),
        ("+1 Flanking", 8, 10),
        ("flanking full", 7, 10),
        ("cover, flanking", 7, 14),
        ("with cover and higher ground -2", 4, 14),
    ],
)
def test_what_only_the_table_knows_is_a_word_on_the_line(system, words, bonus, armor_class):
    duel = Duel(system).roll(f"Ann: attack Bo {words}", 1)
    assert (duel.rolls()[0].total, duel.dcs) == (1 + bonus, [armor_class])
    assert duel.roll("Ann: attack Bo", 1).rolls()[0].total == 1 + 5


@pytest.mark.parametrize(("line", "total"), [("= 14", 14), ("against fear = 14", 18), ("against fear = 14(+2)", 20)])
def test_a_save_by_hand_is_told_what_it_is_against(system, line, total):
    duel = Duel(system, ["+4 morale to saves against fear"])(f"Ann: check will {line}")
    assert duel.outcome.rolls[0].total == total


def test_what_is_not_played_is_said(system):
    assert "It sings." in Duel(system, ['use Trick: say "It sings."'])("Ann: use trick").last


def test_the_order_of_the_dice(system):
    duel = Duel(
        system,
        ["use Ray: as spell, resistible; ranged touch; damage 1d4 fire, Reflex half; poison damage 1 Str"],
        ["miss chance 20", "SR 9"],
    )
    duel.roll("Ann: use ray on Bo", 20, 21, 15, 1)
    kinds = [roll.request.kind.replace("amount", "damage") for roll in duel.outcome.rolls]
    assert kinds[:6] == ["attack", "miss-chance", "confirm", "resistance", "damage", "area-save"]
    assert kinds[-1] == "poison"


@pytest.mark.parametrize(("face", "hits"), [(1, False), (20, False), (21, True)])
def test_miss_chances_do_not_add_up(system, face, hits):
    duel = Duel(system)("Bo: effect blur").roll("Ann: attack Bo concealment", 10, face)
    assert duel.kinds == ["attack", "miss-chance", *["damage"] * hits]


def test_a_miss_needs_no_miss_chance_and_a_fireball_none_at_all(system):
    duel = Duel(system, ["use Blast: cast Fireball"])("Bo: effect displacement")
    assert duel.roll("Ann: attack Bo", 2).kinds == ["attack"]
    assert "miss-chance" not in duel("Ann: use blast on Bo").kinds


def test_a_ray_goes_by_touch_and_resistance_is_tried_after_it_hits(system):
    duel = Duel(system, [RAY], ["+8 armor to AC", "+1 deflection to AC", "SR 15"])
    assert duel.roll("Ann: use ray on Bo", 1).dcs == [11]
    before = duel.being("Bo").creature
    assert duel.roll("Ann: use ray on Bo", 15, 9).kinds == ["attack", "resistance"]
    assert duel.being("Bo").creature == before
    assert "Bo takes 8" in duel.roll("Ann: use ray on Bo", 15, 10).last


def test_resistance_does_not_stop_a_conjured_acid_or_a_breath(system):
    rules = ["use Dart: cast Acid Splash", "use Breath: as breath, supernatural; damage 1d4 fire"]
    duel = Duel(system, rules, ["SR 40"])
    assert "Bo takes 2" in duel.roll("Ann: use dart on Bo", 15).last
    assert "Bo takes 2" in duel("Ann: use breath on Bo").last


def test_a_friend_is_helped_without_a_roll_but_harmed_as_a_foe(system):
    duel = Duel(system, [RAY, "use Boon: cast Bull's Strength"])("add Cy sr=30")
    assert (duel("Ann: use boon on Cy").kinds, duel["str"]) == ([], 14)
    assert duel.roll("Ann: use ray on Cy", 15, 10).kinds == ["attack", "resistance"]


@pytest.mark.parametrize(
    ("victim", "line"),
    [
        (["monster skeleton"], "Ann: use trick on Skeleton"),
        (["monster iron golem"], "poison arsenic"),
        (["monster wight"], "negative 1"),
        (["monster gray ooze"], "effect stunned"),
        (["monster assassin vine"], "effect paralyzed"),
        (["monster giant bee"], "effect confused"),
        (["add Cy", "race half-elf"], "Ann: use nap on Cy"),
        (["add Cy", "race elf"], "effect sleep"),
        (["add Cy", *["level paladin"] * 3], "effect shaken"),
        (["add Cy", *["level druid"] * 9], "poison arsenic"),
        (["add Cy", *["level monk"] * 11], "poison arsenic"),
    ],
)
def test_the_immune_roll_nothing_and_are_told_so(system, victim, line):
    duel = Duel(system, ["use Trick: cast Hold Monster", "use Nap: cast Sleep"])(*victim)
    before = duel.being().creature
    assert (duel(line).kinds, duel.being().creature) == ([], before)
    assert "does nothing to" in duel.last


def test_the_slot_is_spent_on_the_immune(system):
    duel = Duel(system)("monster zombie", "add Cy cha=16", "level sorcerer", "learn sleep", "cast sleep on Zombie")
    assert len(duel.being("Cy").creature.status.cast["Sorcerer"]) == 1


def test_a_ward_absorbs_until_it_runs_out(system):
    duel = Duel(system)("Bo: effect protection from energy cold level 1")
    unhurt = duel.being("Bo").health
    assert duel("Bo: hit 7 cold", "Bo: hit 4 cold").being("Bo").health == unhurt
    assert "Bo takes 3" in duel("Bo: hit 4 cold").last
    assert duel.effects("Bo") == []


def test_a_ward_is_not_worn_down_by_what_it_does_not_stop(system):
    duel = Duel(system)("Bo: effect stoneskin level 1", "Bo: hit 2 fire", "Bo: hit 2s adamantine", "Bo: hit 9s")
    assert duel.effects("Bo") == ["Stoneskin"]
    assert "Bo takes 2" in duel("Bo: hit 3s").last
    assert duel.effects("Bo") == []


def test_poison_follows_a_hit_and_again_in_a_minute(system):
    duel = Duel(system, ["on hit: DC 14; poison damage 1d4 Str then damage 2d4 Dex"])
    assert duel.roll("Ann: attack Bo", 2).kinds == ["attack"]
    duel.roll("Ann: attack Bo", 10, *[20] * (system == "save"), 13)
    assert (duel.rolls("poison")[0].request.dc, duel.lost("Bo")) == (14, {"str": 2})
    assert duel("wait 9r").kinds == []
    assert duel.roll("wait 1r", 1).lost("Bo") == {"str": 2, "dex": 4}


def test_no_poison_follows_a_blow_that_is_turned_aside(system):
    duel = Duel(system, ["on hit: DC 14; poison damage 1d4 Str"], ["DR 5/silver"])
    assert duel.roll("Ann: attack Bo", 10).kinds == ["attack", "damage"]


def test_what_the_attacker_may_choose_needs_its_word(system):
    duel = Duel(system, ['on hit "trip": apply Prone'])
    assert duel.roll("Ann: attack Bo", 10).effects("Bo") == []
    assert duel.roll("Ann: attack Bo trip", 10).effects("Bo") == ["Prone"]


def test_one_hit_is_one_blow_and_each_part_meets_its_own_protection(system):
    duel = Duel(system, ["+30 to damage", "+30 fire damage"], ["DR 5/silver", "resist fire 7"])
    duel.roll("Ann: attack Bo", 10)
    saves = [roll.request.dc for roll in duel.outcome.rolls if roll.request.kind not in ("attack", "damage")]
    assert len(saves) == {"hp": 1, "wounds": 1, "save": 1, "levels": 0}[system]
    if system == "wounds":
        assert [(wound.type, wound.value) for wound in duel.being("Bo").health.wounds] == [("S", 27), ("M", 23)]
    elif system != "save":
        assert duel.being("Bo").system.damage(duel.being("Bo")) == 27 + 23


@pytest.mark.parametrize(("line", "dice"), [("note Clear", 2), ("Bo: effect blur", 1), ("Ann: effect blinded", 1)])
def test_a_sneak_attack_needs_a_clear_view(system, line, dice):
    duel = Duel(system, ["+1 to sneak attack dice"])(line).roll("Ann: attack Bo flanking", 10)
    assert len(duel.rolls("damage")) == dice


def test_the_vulnerable_take_half_as_much_again_before_resistance(system):
    duel = Duel(system, bo=["vulnerable to cold", "resist cold 5"])("Bo: hit 6 cold")
    assert all(words in duel.last for words in ("Bo takes 4", "vulnerable"))
