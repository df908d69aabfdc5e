"""Saving, opening and `do` at several sizes: ten times the input should cost about ten times as much."""

import subprocess
from itertools import count

import pytest

from tests.support.command import WOUNDBOOK
from tests.support.play import Play
from woundbook_gui.storage.store import GameStore, read_game
from woundbook_rules.formats.game_file import encode
from woundbook_rules.model.journal import Entry

sizes = pytest.mark.parametrize(("creatures", "entries"), [(5, 1_000), (50, 10_000), (500, 100_000)])


def saved(path, creatures, entries):
    game = Play("wounds", f"add Osric x{creatures} level=3 hp=21 attack=+4/1d8+2s").game
    journal = [
        Entry(0, f"Osric takes {n}P.", "event", 1, "Osric", "21 of 21 hp", "18 of 21 hp") for n in range(entries)
    ]
    path.write_bytes(encode(game, journal))
    return path


@sizes
def test_open(benchmark, tmp_path, creatures, entries):
    assert len(benchmark(read_game, saved(tmp_path / "game", creatures, entries)).journal) == entries


@sizes
def test_first_encoding(benchmark, tmp_path, creatures, entries):
    history = read_game(saved(tmp_path / "game", creatures, entries))
    assert benchmark(encode, history.game, history.journal) == (tmp_path / "game").read_bytes()


@sizes
def test_save_after_an_action(benchmark, tmp_path, creatures, entries):
    with GameStore.open(saved(tmp_path / "game", creatures, entries)) as store:
        play, numbers = Play("wounds"), count()
        play.history = store.history

        def act():
            play(f"rename Osric the {next(numbers)}th")
            return (play.game, play.history.journal), {}

        benchmark.pedantic(store.save, setup=act, rounds=30, warmup_rounds=1)
    assert read_game(store.path).game == play.game


@pytest.mark.parametrize("lines", [0, 1_000, 10_000])
def test_do(benchmark, tmp_path, lines):
    script = b"add Osric hp=21\n" + b"hit 3\nheal 3\n" * (lines // 2)
    paths = (tmp_path / f"{number}.woundbook" for number in count())
    done = benchmark.pedantic(
        lambda: subprocess.run([*WOUNDBOOK, "do", next(paths), "--new"], input=script, capture_output=True), rounds=3
    )
    assert done.returncode == 0
