"""What each system makes of effects that the SRD words in hit points."""

import pytest

from tests.support.play import Play
from woundbook_rules.base.rolls import Roller
from woundbook_rules.engine.table import Table

ADA = "add Ada con=10 hp=40 fort=0"


def regenerated(play, *amounts):
    table = Table(play.game, Roller())
    actor = table.actor(play.being().id)
    for amount in amounts:
        actor.system.regenerate(actor, amount)
    return actor


def state(being):
    return being.system.damage(being), being.system.nonlethal(being)


@pytest.mark.parametrize("system", ["levels", "wounds", "hp"])
def test_regeneration_takes_back_nonlethal_damage_and_no_other(system):
    play = Play(system, ADA, "hit 3 fire", "subdual 8")
    assert state(regenerated(play, 5)) == (3, 3)
    assert state(regenerated(play, 5, 5)) == (3, 0)


@pytest.mark.parametrize(
    ("system", "blow"), [("levels", "subdual 11 = 1"), ("wounds", "subdual 41"), ("hp", "subdual 41")]
)
def test_regeneration_wakes_whoever_nonlethal_damage_put_out(system, blow):
    play = Play(system, ADA, blow)
    assert not play.being().awake
    assert regenerated(play, 1).awake


def test_regeneration_gives_back_the_steps_that_nonlethal_damage_cost():
    play = Play("save", ADA, "rule save.cure 5", "state step=injured", "subdual 2 = 5")
    assert state(play.being()) == (2, 1)
    assert state(regenerated(play, 4)) == (2, 1)
    assert state(regenerated(play, 4, 1)) == (1, 0)
    assert state(regenerated(play, 50)) == (1, 0)


def test_regeneration_ends_an_hour_out_cold_that_cost_no_step():
    play = Play("save", ADA, "state step=wounded", "subdual 2 = 1")
    assert (state(play.being()), play.being().awake) == ((2, 1), False)
    after = regenerated(play, 5)
    assert (state(after), after.awake) == ((2, 0), True)


def test_steps_that_were_healed_are_not_regenerated_later():
    play = Play("save", ADA, "subdual 2 = 5", "heal 5", "state step=injured")
    assert state(play.being()) == (1, 0)


def test_steps_lost_to_nonlethal_damage_are_not_counted_twice_in_another_system():
    assert Play("save", ADA, "subdual 2 = 5", "system hp")["nonlethal"] == 0


@pytest.mark.parametrize(("system", "last_up"), [("hp", 39), ("wounds", 39), ("save", 2), ("levels", 24)])
def test_who_counts_as_at_zero_hit_points_or_less(system, last_up):
    """Six levels of 4 points come before Unconscious."""
    for damage in (last_up, last_up + 1):
        being = Play(system, ADA, f"state damage={damage}").being()
        assert being.system.is_down(being) == (damage > last_up) == (being.system.hit_points(being) <= 0)


@pytest.mark.parametrize(
    ("system", "damage", "left"),
    [("hp", 45, -5), ("wounds", 7, 33), ("levels", 0, 40), ("levels", 15, 16), ("save", 1, 27), ("save", 2, 14)],
)
def test_hit_points_for_an_effect_that_reads_them(system, damage, left):
    being = Play(system, ADA, f"state damage={damage}").being()
    assert being.system.hit_points(being) == left
