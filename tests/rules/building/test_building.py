import pytest

from tests.support.characters import Hero
from woundbook_rules.actions.building import ChangeLevel, ChooseOption, PinSkill, RemoveFeat, SetRanks
from woundbook_rules.actions.writing import SetDetail, SetOwnText, SetPortrait
from woundbook_rules.base.errors import Refusal
from woundbook_rules.building.advancement import experience_penalty, level_rows, next_level_at, point_cost, rolled_score
from woundbook_rules.building.feats import feat_slots
from woundbook_rules.building.ranks import skill_points
from woundbook_rules.building.todo import to_do
from woundbook_rules.model.build import Level


def open_matters(hero):
    return [entry.text for entry in to_do(hero.sheet)]


def test_scores_are_bought_or_rolled():
    assert point_cost(dict(zip(("str", "dex", "con", "int", "wis", "cha"), (15, 14, 13, 12, 10, 8), strict=True))) == 25
    faces = iter((3, 1, 6, 4))
    assert rolled_score(lambda sides: next(faces)) == 13


def test_a_new_character_is_told_what_is_left():
    hero = Hero("human", "cleric 1", "int=12 wis=14")
    assert open_matters(hero) == [
        "Spend 16 skill points",
        "Choose 2 feats",
        "Choose 2 domains",
        "Prepare 6 cleric spells",
    ]


def test_a_finished_character_has_nothing_left():
    hero = Hero("dwarf", "fighter 1", "str=14", "ranks climb 4", "ranks spot 2", "feat iron will", "feat power attack")
    assert open_matters(hero) == []
    assert open_matters(hero("xp 1,000")) == ["Level up: there is experience enough"]


def test_feats_find_the_slots_that_take_them():
    hero = Hero("dwarf", "fighter 2", "str=14", "feat power attack", "feat iron will", "feat toughness")
    slots, left_over = feat_slots(hero.sheet)
    assert [slot.feat and slot.feat.title for slot in slots] == ["Power Attack", "Iron Will", None]
    assert [row.title for row in left_over] == ["Toughness"]
    assert "already" in hero.refusal("feat iron will")


def test_a_new_level_opens_its_own_slot_and_moves_no_earlier_feat():
    hero = Hero("human", "fighter 1", "str=14", "feat power attack", "feat cleave", "feat weapon focus club")
    earlier = feat_slots(hero.sheet)[0]
    *kept, new = feat_slots(hero("level fighter").sheet)[0]
    assert (kept, new.source, new.feat) == (earlier, "Fighter 2", None)


def test_a_feat_is_not_put_in_a_slot_from_before_it_could_be_had():
    feats = ("weapon focus club", "weapon specialization club", "power attack", "cleave", "dodge")
    hero = Hero("dwarf", "fighter 4", "str=14 dex=14", *(f"feat {feat}" for feat in feats))
    levels = {slot.feat.taken.name: slot.level for slot in feat_slots(hero.sheet)[0]}
    assert levels["Weapon Specialization"] == 4
    assert levels["Power Attack"] <= levels["Cleave"]


@pytest.mark.parametrize(
    ("classes", "feats", "level"),
    [
        ("rogue 3", ("Weapon Finesse", "Dodge"), 3),
        ("cleric 3", ("Augment Summoning", "Spell Focus (conjuration)"), 3),
        ("rogue 4, wizard 5", ("Craft Wondrous Item", "Dodge"), 9),
    ],
)
def test_a_feat_waits_for_its_base_attack_its_feats_and_its_caster_level(classes, feats, level):
    hero = Hero("elf", classes, "dex=14", *(f"feat {feat}" for feat in feats))
    assert [slot.level for slot in feat_slots(hero.sheet)[0] if slot.feat and slot.feat.title == feats[0]] == [level]


def test_a_second_class_brings_its_slots_at_the_levels_that_it_was_taken():
    hero = Hero("dwarf", "rogue 3", "", "feat dodge", "feat mobility", "level fighter")
    assert [(slot.source, bool(slot.feat)) for slot in feat_slots(hero.sheet)[0]] == [
        ("Level 1", True),
        ("Level 3", True),
        ("Fighter 1", False),
    ]


def test_an_unmet_prerequisite_warns_but_does_not_block():
    hero = Hero("human", "fighter 3", "", "feat weapon focus club", "feat weapon specialization dagger", "feat cleave")
    assert "Weapon Specialization (Dagger) needs Weapon Focus and fighter 4" in open_matters(hero)
    assert "Cleave needs Str 13 and Power Attack" in open_matters(hero)
    assert "gives up the feat Cleave" in hero.do(RemoveFeat(1, "Cleave")).last


def test_skill_points_are_not_retroactive():
    hero = Hero("elf", "wizard 3", "int=15", "level wizard int")
    assert [row.skill_points for row in level_rows(hero.equip("headband of intellect +4").sheet)] == [16, 4, 4, 5]


def test_ranks_are_bought_where_they_cost_least():
    hero = Hero("elf", "fighter 1, rogue 1", "", "ranks hide 5", "ranks climb 4", "ranks spellcraft 2.5")
    assert [level.ranks for level in hero.build.levels] == [
        {"Climb": 4, "Spellcraft": 2},
        {"Hide": 5, "Spellcraft": 0.5},
    ]
    assert (skill_points(hero.sheet), hero.total("skill:Spellcraft")) == ((14, 16), 2)
    assert "at most 2.5" in hero.refusal("ranks spellcraft 3")
    assert "Hide ranks 5 → 1" in hero("ranks hide 1").last
    with pytest.raises(Refusal, match="other levels"):
        hero.do(SetRanks(1, "Climb", 1, place=1))


def test_subjects_synergies_and_training():
    hero = Hero("elf", "bard 2", "int=12", "ranks knowledge (ARCANA) 5", "ranks bluff 5", "ranks craft (kites) 2")
    rows = {row.name: row for row in hero.do(PinSkill(1, "bluff")).sheet.skills}
    assert [rows[name].figure.total for name in ("Spellcraft", "Diplomacy", "Craft (kites)")] == [3, 2, 3]
    assert (rows["Spellcraft"].usable, rows["Knowledge (arcana)"].class_skill, rows["Bluff"].pinned) == (
        False,
        True,
        True,
    )
    assert "subject" in hero.refusal("ranks craft 1")


def test_any_level_can_be_changed():
    hero = Hero("human", "fighter 3").do(ChangeLevel(1, 1, Level("wizard", 2)))
    assert hero.last.startswith("A: level 2 class Fighter → Wizard; level 2 hit points none → 2.")
    assert hero.total("hp_max", "bab") == (18, 2)
    assert "1 to 4" in hero.refusal("level wizard 5")
    assert hero("level fighter roll = 9").total("hp_max") == 27


def test_a_level_keeps_the_damage():
    hero = Hero("human", "fighter 1", "", "hit 4", "level fighter 7")
    assert (hero["hp"], next_level_at(hero.sheet)) == (13, 3000)


def test_racial_hit_dice():
    assert Hero("human", "giant 4, barbarian 1").total("bab", "fort", "will") == (4, 6, 1)


def test_uneven_classes_cost_experience():
    assert experience_penalty(Hero("elf", "fighter 4, rogue 2").sheet) == 20
    assert experience_penalty(Hero("dwarf", "fighter 4, rogue 2").sheet) == 0


def test_a_combat_style_works_in_light_armor_only():
    hero = Hero("human", "ranger 2")
    style = next(row for row in hero.sheet.features if "Archery" in row.feature.options)
    assert "Rapid Shot" in [row.name for row in hero.do(ChooseOption(1, style.key, "archery")).sheet.toggles]
    assert "Rapid Shot" not in [row.name for row in hero.equip("breastplate").sheet.toggles]


def test_details_are_kept_and_journalled():
    hero = Hero("elf", "bard 1").do(SetDetail(1, "deity", " <b>Sun</b> "))
    assert (hero.last, hero.build.details.languages) == ("A: deity none → <b>Sun</b>.", "Common, Elven")
    assert hero.do(SetOwnText(1, "Sleep", "Ours lasts longer.")).build.texts == {"Sleep": "Ours lasts longer."}
    for action in (
        SetPortrait(1, b"not a picture"),
        SetDetail(1, "experience", "lots"),
        SetDetail(1, "age", "9" * 201),
    ):
        with pytest.raises(Refusal):
            hero.do(action)


def test_a_stretch_of_typing_is_journalled_once():
    hero = Hero("elf", "bard 1").do(SetDetail(1, "notes", "Owes"))
    assert hero.last == "A: notes changed."
    assert (hero.do(SetDetail(1, "notes", "Owes 5 gp", continues=True)).last, hero.build.details.notes) == (
        "",
        "Owes 5 gp",
    )
