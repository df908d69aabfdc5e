"""What must hold for any play, in every registered system."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.base.errors import Refusal
from woundbook_rules.engine.being import beings
from woundbook_rules.formats.game_file import decode, encode
from woundbook_rules.systems.registry import settings_of

every_system = pytest.mark.parametrize("system", EVERY_SYSTEM)
quick = settings(max_examples=40)

amounts = st.integers(1, 18)
lines = st.tuples(
    st.sampled_from(["Ada", "Bo", "Bones"]),
    st.one_of(
        st.builds("hit {}{}".format, amounts, st.sampled_from([*"bspm", "s crit"])),
        st.builds("{} {}".format, st.sampled_from(["subdual", "heal", "save"]), amounts),
        st.builds("wait {}{}".format, amounts, st.sampled_from("rmh")),
        st.sampled_from(["exert", "stabilize +12 kit", "treat all +8", "temp 1d6 1h", "sleep", "rest 2 care +9"]),
        st.sampled_from(["ability con -2", "effect rage 5r", "effect enlarge person 9m", "raise"]),
    ),
).map(": ".join)
scripts = st.lists(lines, max_size=12)
seeds = st.integers(0, 999)


def seeded(seed):
    source = random.Random(seed)
    return lambda sides: source.randint(1, sides)


def played(system, script, seed):
    play = Play(system, "add Ada level=3 hp=24 con=14", "add Bo size=small", "foe Bones con=-", die=seeded(seed))
    for setting in settings_of(system):
        if setting.default is False and play.die(2) == 1:
            play(f"rule {setting.key} on")
    for line in script:
        try:
            play(line)
        except Refusal:
            continue
    return play


@every_system
@quick
@given(scripts, seeds, st.sampled_from([1, 6, 17, 1800, 5000, 90_000]), st.sampled_from([5, 60, 3600, 100_000]))
def test_waiting_a_then_b_is_waiting_a_plus_b(system, script, seed, a, b):
    in_two, at_once = played(system, script, seed), played(system, script, seed)
    at_once(f"wait {a + b}s")
    if not in_two(f"wait {a}s").outcome.halted:
        in_two(f"wait {b}s")
    assert in_two.game == at_once.game


@every_system
@quick
@given(scripts, seeds)
def test_undo_restores_and_redo_repeats(system, script, seed):
    start, play = played(system, [], seed), played(system, script, seed)
    end = play.game, list(play.history.journal)
    steps = len(play.history.done) - len(start.history.done)
    play(*["undo"] * steps)
    assert (play.game, play.history.journal) == (start.game, start.history.journal)
    play(*["redo"] * steps)
    assert (play.game, play.history.journal) == end


@every_system
@quick
@given(scripts, seeds)
def test_a_saved_game_loads_equal(system, script, seed):
    history = played(system, script, seed).history
    loaded = decode(encode(history.game, history.journal))
    assert (loaded.game, list(loaded.journal)) == (history.game, history.journal)


@every_system
@quick
@given(scripts, seeds, st.sampled_from(EVERY_SYSTEM))
def test_changing_system_never_changes_who_is_alive_or_awake(system, script, seed, other):
    play = played(system, script, seed)
    before = [(being.dead, being.awake) for being in beings(play.game)]
    assert [(being.dead, being.awake) for being in beings(play(f"system {other}").game)] == before
