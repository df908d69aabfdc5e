import pytest

from tests.support.characters import Hero
from woundbook_rules.actions.building import ChooseOption
from woundbook_rules.actions.homebrew import SaveHomebrew
from woundbook_rules.model.definitions import Feat

RISE = "Ranger 5: Favored enemy +2"


@pytest.fixture
def ranger():
    hero = Hero("human", "ranger 5")
    for key, enemy in (("Ranger 1: 1st favored enemy", "Undead"), ("Ranger 5: 2nd favored enemy", "Giant")):
        hero.do(ChooseOption(hero.being("A").id, key, enemy))
    return hero


def test_each_favored_enemy_has_its_bonus_and_one_rises(ranger):
    ranger.do(ChooseOption(ranger.being("A").id, RISE, "Giant"))
    for figure in (ranger.sheet.figure("skill:Spot"), ranger.attack("Unarmed strike").damage_figure):
        assert [(s.note, s.value) for s in figure.situational] == [("against Undead", 2), ("against Giant", 4)]


def test_only_a_favored_enemy_can_rise(ranger):
    assert next(row for row in ranger.sheet.features if row.key == RISE).feature.options == ("Giant", "Undead")


@pytest.mark.parametrize("typed", ["+3 to skill:{choice}", "+3 Skill:{Choice}", "+3 to {choice}"])
def test_a_typed_modifier_can_follow_the_chosen_skill(typed):
    hero = Hero("human", "fighter 1", "wis=10")
    hero.do(SaveHomebrew(Feat("Knack", choose="skill", rules=(typed,))))
    hero("feat Knack (Heal)")
    assert hero.total("skill:Heal", "skill:Spot") == (3, 0)
