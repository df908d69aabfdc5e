"""Injury, against the variant's text."""

import pytest

from tests.support.declared import Loaded

HITS = ("hits", "nonlethal_hits")


def someone(*lines, figures="fort=4"):
    return Loaded("injury", f"add Ada {figures}", *lines)


def bonus(play):
    return play.outcome.rolls[0].request.dice.bonus


@pytest.mark.parametrize(
    ("face", "hits", "conditions"), [(14, 0, set()), (13, 1, set()), (5, 1, set()), (4, 0, {"disabled"})]
)
def test_the_save_and_its_margin(face, hits, conditions):
    play = someone(f"hit 12 = {face}")
    assert (play.dcs, play["hits"], play.being().conditions) == ([18], hits, conditions)


def test_naturals():
    assert "disabled" in someone("hit 1 = 1", figures="fort=30")
    assert someone("hit 500 = 20").being().headline == "Unhurt"


def test_nonlethal_hits_count_only_against_nonlethal_damage():
    play = someone("state hits=4", "state nonlethal_hits=3")
    assert (bonus(play("hit 5 = 20")), bonus(play("subdual 5 = 20"))) == (4 - 4, 4 - 7)


@pytest.mark.parametrize(
    ("line", "blow", "gain"),
    [
        ("rules DR 10/magic", "s", 2),
        ("rules DR 10/magic", "s magic weapon", 0),
        ("rules resist fire 15", "fire", 3),
        ("feat toughness", "s", 1),
        ("temp 6", "s", 2),
    ],
)
def test_defenses_help_the_save_and_leave_the_dc(line, blow, gain):
    play = someone(line, f"hit 12 {blow} = 20")
    assert (play.dcs, bonus(play)) == ([18], 4 + gain)


def test_a_hit_takes_the_disabled_to_dying_and_kills_the_dying():
    play = someone("hit 12 = 2", "hit 12 = 13")
    assert "dying" in play
    assert (play("round = 8").dcs, bonus(play)) == ([10], 3)
    assert play("hit 12 = 13").being().dead


def test_the_dying_wake_on_a_margin_of_five():
    assert someone("hit 12 = 2", "exert", "round = 11").being().conditions == {"disabled"}


def test_the_staggered_fall_unconscious_and_wake_with_a_hit_healed():
    play = someone("subdual 12 = 2", "subdual 12 = 13")
    assert (play[HITS], play.being().conditions) == ((0, 1), {"unconscious"})
    assert play("wait 1h").being().awake


def test_magic_removes_one_of_each_for_five_points():
    play = someone("state hits=4", "state nonlethal_hits=3", "hit 5 = 1", "subdual 5 = 1", "heal 14")
    assert (play[HITS], play.being().conditions) == ((2, 1), set())


def test_rest_goes_by_level():
    play = someone("state hits=9", figures="level=5")
    assert (play("sleep")["hits"], play("rest 1 bed")["hits"]) == (7, 2)


def test_without_constitution_it_saves_at_four_more_and_is_destroyed():
    play = someone("hit 12 = 1", figures="fort=0 con=-")
    assert (bonus(play), play.being().dead) == (4, True)


def test_fast_healing_removes_at_least_one_of_each():
    assert someone("rules fast healing 2", "state hits=3", "state nonlethal_hits=3", "round")[HITS] == (2, 2)


def test_a_coup_de_grace_is_one_step_worse_and_takes_no_other_save():
    play = someone("effect helpless", "add Rook", "gain dagger", "equip dagger", "coup Ada ~ d4=2 d20=19")
    assert (play.dcs, play.facts("Ada")["hits"]) == ([16], 1)
