"""Kills Woundbook at random moments of play, and checks that nothing it called saved is lost.

    python -m tests.fuzz.kills [--kills 500] [--seed 1]

Half of the victims are `woundbook do`, and half the real window, offscreen. All play on in the same file.
"""

import argparse
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.support.command import WOUNDBOOK
from tests.support.play import Play
from woundbook_gui.storage.backups import backups_in, folder_for
from woundbook_gui.storage.store import read_game
from woundbook_rules.formats.game_file import encode
from woundbook_rules.state.journal import Entry

ROOT = Path(__file__).parents[2]
PADDING = 3000
"""Journal entries to begin with, so that a good share of the time is spent writing."""


def line_for(step):
    return "wait 1r" if step % 2 else f"note {step}"


def steps_in(history):
    """How many lines the game has taken; every one of them must be there, in order."""
    notes = [int(entry.text) for entry in history.journal if entry.kind == "note"]
    steps = len(notes) + history.game.seconds // 6
    assert notes == list(range(0, steps, 2)), "a line is missing from the middle"
    return steps


def kill_once(path, in_window, chance):
    """Returns how many lines had been called saved when it died."""
    first = steps_in(read_game(path))
    command = (
        [sys.executable, "-m", "tests.fuzz.window_player", path] if in_window else [*WOUNDBOOK, "do", path, "--json"]
    )
    with tempfile.TemporaryFile() as output:
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"}
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=output, bufsize=0, cwd=ROOT, env=environment
        ) as victim:
            if not in_window:
                victim.stdin.write(f"{line_for(first)}\n".encode())
            while not os.fstat(output.fileno()).st_size:
                assert victim.poll() is None, "it could not open the game that the last one left"
                time.sleep(0.005)
            end = time.monotonic() + chance.uniform(0, 0.15)
            for step in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count(first + 1)):
                if not in_window:
                    victim.stdin.write(f"{line_for(step)}\n".encode())
                time.sleep(chance.uniform(0, 0.004))
            assert victim.poll() is None, "it stopped by itself"
            victim.kill()
        output.seek(0)
        answers = output.read().split(b"\n")[:-1]
    if in_window:
        return int(answers[-1]) if answers else first
    assert all(answer.startswith(b'{"ok": true') for answer in answers)
    return first + len(answers)


def run(folder, kills, seed):
    chance, tally = random.Random(seed), Counter()
    path = folder / "game.woundbook"
    path.write_bytes(encode(Play("wounds", "add Osric hp=21").game, [Entry(0, "Earlier play. " * 8)] * PADDING))
    for kill in range(kills):
        promised = kill_once(path, bool(kill % 2), chance)
        tally["lines kept"] = steps_in(read_game(path))
        assert tally["lines kept"] >= promised, f"kill {kill} lost a line that was shown as saved"
        drafts = list(folder.glob(".*.tmp"))
        assert len(drafts) <= 1, "drafts pile up"
        tally["kills"] += 1
        tally["kills in the middle of a write"] += len(drafts)
    for backup in backups_in(folder_for(path)):
        assert steps_in(read_game(backup.path)) <= tally["lines kept"]
        tally["backups, all whole"] += 1
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WOUNDBOOK_HOME"] = str(Path(scratch, "home"))
        for what, count in run(Path(scratch), given.kills, given.seed).items():
            print(f"{count:>8,} {what}")
