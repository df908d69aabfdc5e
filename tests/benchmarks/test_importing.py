"""Importing at several sizes: 500 blocks should take under 2 s, and ten times the text about ten times as long."""

from contextlib import suppress

import pytest

from tests.support.sources import LATE, PARAGRAPH, PCGEN, TABLE
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import Roller
from woundbook_rules.formats.sources import MAX_SOURCE_LETTERS, read_file, read_text
from woundbook_rules.play.play import play
from woundbook_rules.systems.registry import new_game

GAME = new_game()


def imported(data):
    return play(GAME, Import(read_file(data, GAME.homebrew).arrivals), Roller()).game


def attempt(text):
    with suppress(Refusal):
        return read_text(text, GAME.homebrew)


@pytest.mark.parametrize("count", [50, 500, 1000])
def test_blocks(benchmark, count):
    styles = (TABLE, PARAGRAPH, LATE.replace("BOG WARDEN", "Bog Warden"))
    data = "\n".join(styles[n % 3].replace("Bog Warden", f"Warden {n}") for n in range(count)).encode()
    assert len(benchmark.pedantic(imported, (data,), rounds=3).creatures) == count


def test_pcgen_character(benchmark):
    assert len(benchmark(imported, PCGEN.encode()).creatures) == 1


@pytest.mark.parametrize("letters", [20_000, 200_000])
@pytest.mark.parametrize(
    "piece", ["word ", "(", "AC 1 ", "Large giant; HD ", "Hit Dice:\t1d8 (4 hp)\t1d8 (4 hp)\n", "CR 1\n"]
)
def test_text_that_is_no_creature(benchmark, piece, letters):
    assert benchmark.pedantic(attempt, (piece * (letters // len(piece)),), rounds=3) is None


def test_oversized_text(benchmark):
    assert benchmark(attempt, TABLE * (2 * MAX_SOURCE_LETTERS // len(TABLE))) is None
