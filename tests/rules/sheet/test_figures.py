import pytest

from tests.support.characters import Hero
from tests.support.play import Play
from woundbook_rules.actions.figures import Override, SetOwnRules
from woundbook_rules.base.errors import Refusal
from woundbook_rules.model.build import Build, TakenFeat
from woundbook_rules.model.definitions import OwnAttack
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.model.status import Effect, Status
from woundbook_rules.sheet.bare import PrintedAttack, with_attacks, with_totals
from woundbook_rules.sheet.figure import Modifier, stack
from woundbook_rules.sheet.load import load_limits
from woundbook_rules.sheet.sheet import Injury, sheet_of

PLAIN = Homebrew()
ACS = ("ac", "touch", "flat_footed")


@pytest.mark.parametrize(
    ("modifiers", "total"),
    [
        ([(2, "morale", "a"), (1, "morale", "b")], 2),
        ([(1, "dodge", "a"), (1, "dodge", "b")], 2),
        ([(2, "circumstance", "a"), (2, "circumstance", "a")], 2),
        ([(2, "luck", "a"), (-1, "luck", "b"), (-3, "luck", "c")], -1),
        ([(-2, "untyped", "a"), (-2, "untyped", "b")], -4),
    ],
)
def test_bonuses_stack_by_type(modifiers, total):
    assert stack((), [Modifier("ac", *modifier) for modifier in modifiers]).total == total


def test_multiclass_progressions_add_up():
    hero = Hero("dwarf", "fighter 3, cleric 2, rogue 1", "con=14 dex=12 wis=13")
    assert hero.total("bab", "fort", "ref", "will") == (3 + 1, 3 + 3 + 2, 1 + 2 + 1, 1 + 3 + 1)
    assert hero.total("hp_max") == 10 + 6 + 6 + 5 + 5 + 4 + 12
    assert hero.sheet.summary == "Dwarf fighter 3 / cleric 2 / rogue 1 · Medium"
    assert ("racial", "against poison or spells") in [(s.type, s.note) for s in hero.sheet.figure("fort").situational]


def test_each_hit_die_gives_at_least_one():
    assert Hero("human", "wizard 1", "con=4", "level wizard 1", "level wizard 4").total("hp_max") == 3


def test_toughness_stacks_with_itself():
    assert Hero("human", "wizard 1", "", "feat toughness", "feat toughness").total("hp_max") == 10


def test_armor_shield_and_magic():
    hero = Hero("human", "fighter 5", "str=16 dex=16").equip(
        "+1 full plate", "heavy steel shield", "ring of protection +1"
    )
    assert hero.total(*ACS, "armor", "speed") == (23, 12, 22, 9, 20)
    assert hero.total("skill:Climb", "skill:Swim", "skill:Jump") == (3 - 7, 3 - 14, 3 - 7 - 6)
    hero("effect mage armor", "effect barkskin cl 6", "effect shield of faith cl 6")
    assert hero.total(*ACS) == (28, 14, 27)


def test_small_size():
    hero = Hero("halfling", "rogue 1", "str=10 dex=16").equip("shortsword")
    assert hero.total("ac", "grapple", "skill:Hide", "ref", "speed") == (14, -4, 7, 6, 20)
    assert hero.line("Short sword") == "+1 1d4"


def test_a_dwarf_keeps_pace_and_haste_only_doubles_it():
    hero = Hero("dwarf", "fighter 1", "str=16").equip("full plate")
    assert hero.total("speed") == 20
    assert hero("effect haste").total("speed") == 40


def test_barbarian_speed_dodge_and_reduction():
    hero = Hero("human", "barbarian 10", "str=16 dex=14")
    assert hero.total("speed", "flat_footed") == (40, 12)
    assert hero.sheet.defenses == ("DR 2/—",)
    assert hero.equip("breastplate").total("speed") == 30
    assert hero("effect stunned").total("ac") == 13


def test_a_monk_loses_its_gifts_in_armor():
    hero = Hero("human", "monk 6", "dex=14 wis=16")
    assert hero.total(*ACS, "speed") == (16, 16, 14, 50)
    assert hero.equip("leather armor").total("ac", "speed") == (14, 30)


def test_divine_grace_follows_charisma():
    hero = Hero("human", "paladin 2", "cha=14")
    assert hero.total("fort", "will") == (5, 2)
    assert hero("ability cha -8").total("fort", "will") == (3, 0)


def test_conditions_bring_and_replace_others():
    play = Play("hp", "add A dex=14", "effect fatigued", "effect exhausted", "effect shaken", "effect frightened")
    assert play["str", "will", "speed"] == (4, -2, 15)
    assert play("effect paralyzed")["ac", "speed"] == (5, 0)
    assert "helpless" in play


def test_a_penalty_leaves_1_but_damage_reaches_0():
    play = Play("hp", "add A str=4 wis=3", "effect exhausted")
    assert play["str"] == 1
    assert "unconscious" in play("ability wis -3")


def test_an_override_shows_and_wounds_still_count():
    hero = Hero("human", "fighter 1", "dex=14", system="levels").do(Override(1, "init", 9))
    assert "Initiative 2 → 9 (set by hand)" in hero.last
    figure = hero("hit 5").sheet.figure("init")
    assert (figure.total, figure.computed, figure.wound_penalty) == (7, 2, -2)
    assert not hero("override init off").sheet.figure("init").overridden


def test_a_misspelt_target_is_refused():
    with pytest.raises(Refusal, match="atack"):
        Hero("human", "fighter 1").do(SetOwnRules(1, ("+1 to atack",)))


@pytest.mark.parametrize(
    ("typed", "key", "gain"),
    [
        ("− 1 ac", "ac", -1),
        ("+2 natural armor", "flat_footed", 2),
        ("+2 natural armor", "touch", 0),
        ("+2 Morale bonus on WILL", "will", 2),
        ("+5 competence craft (bows)", "skill:Craft (bows)", 5),
    ],
)
def test_modifiers_are_read_as_typed(typed, key, gain):
    hero = Hero("human", "fighter 1")
    before = hero.total(key)
    assert hero.do(SetOwnRules(1, (typed,))).total(key) == before + gain


def test_a_modifier_keeps_to_its_circumstance_and_its_kind_of_attack():
    hero = Hero("human", "fighter 1", "str=10").equip("dagger")
    hero.do(SetOwnRules(1, ("+2 Morale bonus on WILL against fear", "+1 melee damage")))
    assert (hero.total("will"), hero("check will against fear = 10").outcome.rolls[0].total) == (0, 12)
    assert [hero.attack(name).damage_text for name in ("Dagger", "Dagger (thrown)")] == ["1d4+1", "1d4"]


@pytest.mark.parametrize(
    ("strength", "size", "limits"),
    [
        (1, "medium", (3, 6, 10)),
        (14, "medium", (58, 116, 175)),
        (29, "medium", (466, 933, 1400)),
        (12, "small", (32.25, 64.5, 97.5)),
    ],
)
def test_carrying_capacity(strength, size, limits):
    assert load_limits(strength, size) == limits


def test_bare_totals_move_with_the_scores():
    play = Play("hp", "add A level=4 hp=30 con=12 fort=5 wis=14 heal=9")
    assert play("set con=14")["hp_max", "fort"] == (34, 6)
    assert play("set con=18 hp=30")["hp_max", "fort"] == (30, 8)
    assert play("set wis=10")["skills"]["Heal"] == 7
    assert play("set con=1")["hp_max"] == 4


def test_an_ac_given_alone_is_armor():
    assert Play("hp", "add A dex=12 ac=17")[ACS] == (17, 11, 16)


@pytest.mark.parametrize(
    "figures", ["str=x", "hp=0", "size=vast", "attack=sword", "luck=3", "level=1.5", "attack=+6/+3/1d6"]
)
def test_nonsense_figures_are_refused(figures):
    assert Play("hp", "add A").refusal(f"set {figures}")


def test_a_printed_monster_holds_and_moves():
    totals = {"hp_max": 29, "ac": 16, "touch": 8, "flat_footed": 16, "bab": 3, "grapple": 12, "will": 1}
    totals |= {"speed": 40, "skill:Jump": 3, "dr:silver and good": 5, "dr:bludgeoning or magic": 2, "resist:fire": 10}
    build = Build({"str": 21, "dex": 8, "con": 15}, size="large", hit_dice=4, feats=(TakenFeat("Iron Will"),))
    club = PrintedAttack(OwnAttack("Greatclub", "2d8", ("B",), strength=1.5), 8, 7)
    build = with_attacks(with_totals(build, totals), [club])
    sheet = sheet_of(build, Status(), PLAIN)
    assert {key: sheet.figure(key).total for key in totals} == totals
    against = ([], ["silver"], ["silver", "good"], ["silver", "good", "magic"])
    assert [sheet.damage_reduction(frozenset(qualities)).total for qualities in against] == [5, 5, 2, 0]
    grown = sheet_of(build, Status((Effect("Enlarge person"),)), PLAIN, Injury(-2, "Wounded"))
    assert (grown.attacks[0].bonuses, str(grown.attacks[0].damage)) == ((6,), "3d8+9")
    assert (grown.figure("ac").total, grown.figure("grapple").total) == (14, 15)


def test_sheets_share_their_work():
    build, status = Build(), Status()
    unhurt = sheet_of(build, status, PLAIN)
    assert sheet_of(build, Status(), PLAIN) is unhurt
    assert sheet_of(build, status, PLAIN, Injury(-2)).figure("fort") is unhurt.figure("fort")
