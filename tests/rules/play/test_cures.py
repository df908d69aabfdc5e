import pytest

from tests.support.play import EVERY_SYSTEM, Play

HURT = ("hit 40", "hit 40", "hit 20")


def party(system="hp", levels=1, job="cleric", wisdom=12):
    """Every die shows a 4, or its highest face."""
    lines = [f"add Cid wis={wisdom} cha={wisdom}", *[f"level {job}"] * levels, "add Vic hp=200"]
    return Play(system, *lines, die=lambda sides: min(4, sides))


def test_every_slot_holds_the_best_cure():
    play = party()(*HURT, "rest 2 cures")
    a_day = 2 * (4 + 1) + 3 * 1 + 2
    assert play["hp"] == 100 + 2 * a_day


def test_only_as_many_are_cast_as_are_of_use():
    play = party(levels=5, wisdom=16)("hit 10", "rest 1 cures")
    assert (play["hp"], play.journal.count("Cid casts")) == (200, 1)


def test_slots_spent_today_are_not_cast_again():
    play = party()(*HURT, "Cid: cast cure light wounds on Vic", "rest 1 cures")
    assert play["hp"] == 100 + 2 * 5 + 3 + 2


def test_prepared_spells_stay_prepared():
    play = party()(*HURT, "Cid: prepare bless")
    books = play.being("Cid").creature.build
    assert play("rest 1 cures").being("Cid").creature.build == books
    assert play["hp"] == 115


def test_the_worst_hurt_comes_first():
    play = party()("hit 20", "add Pip hp=30", "hit 29", "rest 1 cures")
    assert (play.facts("Vic")["hp"], play.facts("Pip")["hp"]) == (182, 1 + 13 + 2)


def test_disease_and_ability_damage_come_before_cures():
    play = party(levels=5, wisdom=16)(*HURT, "disease filth fever = 1", "ability str -3", "rest 1 cures")
    journal = play.journal
    assert journal.index("Remove Disease") < journal.index("casts Cure")
    assert "Cure Serious" in journal
    assert not play.being().creature.status.ability_damage
    assert not play.being().creature.status.effects


def test_a_bard_casts_only_what_is_known():
    play = party(levels=2, job="bard")(*HURT, "rest 1 cures")
    assert "Nobody in the party can cast a cure" in play.journal
    assert play("Cid: learn cure light wounds", "rest 1 cures").facts("Vic")["hp"] == 100 + 2 + (4 + 2) + 2


def test_nothing_is_cast_on_those_whom_it_cannot_help():
    play = party()("add Bones con=- hp=20", "hit 9", "rest 1 cures")
    assert (play["hp"], "casts" in play.journal) == (11, False)


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_a_day_of_cures_mends_anyone_under_every_system(system):
    play = party(system, 9, wisdom=16)("set hp=30 con=16 fort=5", "hit 12 s")
    assert play.being().hurt
    assert not play("rest 1 cures").being().hurt
    assert "Cid casts" in play.journal
