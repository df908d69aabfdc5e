from tests.rules.amend.test_amend import apply, do, replay, strike
from tests.support.play import Play
from woundbook_rules.actions.building import ChangeLevel
from woundbook_rules.actions.editing import Rebuild
from woundbook_rules.actions.figures import SetOwnRules
from woundbook_rules.actions.gear import ChangeGear
from woundbook_rules.base.record import replace
from woundbook_rules.model.build import Level


def build(play, name=None):
    return play.being(name).creature.build


def test_striking_out_experience():
    play = Play("hp", "add A", "xp 1000", "xp 300")
    assert build(apply(play, strike(play, 1))).details.experience == 300


def test_experience_amended_to_someone_else_or_to_another_amount():
    play = Play("hp", "add Osric", "xp 9000", "add Pip", "xp 1300", "Pip: xp 300")
    apply(play, replay(play, 4, target="Osric"))
    apply(play, replay(play, 3, change="1,200"))
    assert [build(play, name).details.experience for name in ("Osric", "Pip")] == [9300, 1200]


def test_striking_out_ranks():
    play = Play("hp", "add A", "level cleric", "ranks heal 2", "ranks heal +1")
    assert play.being().body.ranks("Heal") == 3
    assert apply(play, strike(play, 2)).being().body.ranks("Heal") == 1


def test_a_list_keeps_only_what_was_added_to_it():
    play = Play("hp", "add A")
    do(play, SetOwnRules(1, ("immune to fire",)))
    do(play, SetOwnRules(1, ("immune to fire", "immune to cold")))
    assert build(apply(play, strike(play, 1))).rules == ("immune to cold",)


def test_a_level_from_the_dialog_outlives_an_earlier_one():
    play = Play("hp", "add A", "level rogue", "level wizard")
    do(play, Rebuild(1, replace(build(play), levels=(*build(play).levels, Level("Cleric")))))
    assert [level.class_name for level in build(apply(play, strike(play, 2))).levels] == ["Rogue", "Cleric"]


def test_the_level_removed_is_the_one_that_was_meant():
    play = Play("hp", "add A", "level rogue", "level wizard", "level cleric")
    do(play, ChangeLevel(1, 1, None))
    assert [level.class_name for level in build(apply(play, strike(play, 1))).levels] == ["Cleric"]


def test_a_count_typed_outright_stays_a_total():
    play = Play("hp", "add A", "gain 3 torches", "gain 2 torches")
    do(play, ChangeGear(1, replace(build(play).gear[0], quantity=10)))
    assert build(apply(play, strike(play, 2))).gear[0].quantity == 10
