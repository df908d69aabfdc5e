"""What monsters do as they die, and what they are proof against. Every die but the d20 shows 3."""

import pytest

from tests.support.play import EVERY_SYSTEM, Play

HP = 300


def table(*lines, d20=10, system="hp"):
    return Play(system, f"add Vic hp={HP} level=6 ac=5", *lines, die=lambda n: d20 if n == 20 else min(3, n))


@pytest.mark.parametrize(
    ("monster", "ability", "dcs", "lost"),
    [
        ("frost worm", "death throes", [22], 20 * 3),
        ("balor", "death throes", [30], 100),
        ("homunculus", "broken bond", [], 2 * 3),
    ],
)
def test_what_comes_with_death(monster, ability, dcs, lost):
    play = table(f"monster {monster}")
    assert "dead" in play.refusal(f"use {ability} on Vic")
    play("hit 400 sonic", f"use {ability} on Vic")
    assert (play.dcs[:1], play.facts("Vic")["hp"]) == (dcs, HP - lost)


@pytest.mark.parametrize(("d20", "dead"), [(19, False), (20, True)])
def test_a_vorpal_sword_beheads_only_on_a_natural_20(d20, dead):
    assert table("monster balor", "attack Vic with +1 vorpal longsword", d20=d20).being("Vic").dead == dead


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_only_a_wish_keeps_the_tarrasque_dead(system):
    behead = "Balor: attack tarrasque with +1 vorpal longsword"
    play = table("monster balor", "monster tarrasque", behead, d20=20, system=system)
    assert not play.being().dead
    assert "unconscious" in play
    assert play("Tarrasque: switch wished dead", behead).being().dead


@pytest.mark.parametrize("line", ["monster bone devil", "monster ice devil"])
def test_a_devils_aura_shakes_those_who_save(line):
    conditions = table(line, "use fear aura on Vic", d20=20).being("Vic").conditions
    assert "shaken" in conditions
    assert "panicked" not in conditions


@pytest.mark.parametrize(("monster", "line"), [("iron golem", "fireball"), ("flesh golem", "lightning bolt")])
def test_a_golem_takes_no_save_against_what_heals_it(monster, line):
    play = table("monster horned devil", f"monster {monster}", "hit 40b", d20=20)
    before = play["hp"]
    assert play(f"Horned devil: use {line} on {monster}")["hp"] == before + 10 * 3 // 3


def test_stone_to_flesh_takes_a_golems_damage_reduction():
    play = table("monster stone golem", "hit 15b", "use suffer stone to flesh", "hit 15b")
    assert play["hp"] == 107 - 5 - 15


@pytest.mark.parametrize(
    ("monster", "flanked"), [("xorn", False), ("gray ooze", False), ("thoqqua", False), ("owlbear", True)]
)
def test_flanking_gains_nothing_on_what_has_no_back(monster, flanked):
    play = table(f"monster {monster}", f"Vic: attack {monster} flanking", d20=2)
    assert ("+2 for flanking" in play.journal) == flanked


def test_a_cure_stops_an_infernal_wound_only_after_a_caster_level_check():
    play = table("monster bearded devil", "attack Vic", "monster unicorn", "use cure light wounds on Vic", "wait 1r")
    assert play.facts("Vic")["hp"] == HP - 6 - 2
    assert play("use cure light wounds on Vic made the caster level check", "wait 2r").facts("Vic")["hp"] == HP


def test_only_heal_cures_an_aboleths_finished_work():
    play = table("monster aboleth", "attack Vic", "monster planetar", "wait 5m", "use remove disease on Vic")
    assert [effect.name for effect in play.being("Vic").creature.status.effects] == ["Aboleth skin"]
    assert not play("use heal on Vic").being("Vic").creature.status.effects


def test_heal_ends_an_infernal_wound_after_the_check():
    play = table("monster horned devil", "attack Vic with tail", "monster planetar")
    assert not play("use heal on Vic made the caster level check").being("Vic").creature.status.effects
