"""Past each stated limit comes a quick refusal. The command runs under a cap on memory and on processor time."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.support.command import WOUNDBOOK
from tests.support.play import Play
from woundbook_gui.storage.backups import newest_good
from woundbook_rules.formats.game_file import MAX_FILE_BYTES, encode

resource = pytest.importorskip("resource", reason="caps need POSIX")
pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not cap memory")

MEMORY_BYTES = 300_000_000
PROCESSOR_SECONDS = 10

TOO_MUCH = {
    "hit 100001s": "100,000",
    "hit " + "9" * 5000: "200 letters",
    "roll 1001d6": "1,000 dice",
    "roll 999999999999d999999999999": "1,000 dice",
    "roll " + "1d6+" * 4000 + "1": "200 letters",
    "wait 3651d": "3,650 days",
    "wait 999999999999w": "3,650 days",
    "rest 999999999": "3,650 days",
    "foe Rat x999999999": "1,000 creatures",
    "add " + "N" * 300: "letters",
    "set level=1001": "1,?000",
    "set str=201": "200",
    "note " + "x" * 20_000: "20,000 letters",
    "note " + "x" * 30_000_000: "20,000 letters",
}


def capped(*words, typed=""):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))

    return subprocess.run([*WOUNDBOOK, *words], input=typed, capture_output=True, encoding="utf-8", preexec_fn=cap)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.woundbook"
    path.write_bytes(encode(Play("wounds", "add Osric hp=21").game))
    return path


def test_lines_past_a_limit_name_it_and_change_nothing(path):
    before = path.read_bytes()
    done = capped("do", path, "--json", typed="\n".join(TOO_MUCH))
    errors = [json.loads(answer)["error"] for answer in done.stdout.splitlines()]
    for limit, error in zip(TOO_MUCH.values(), errors, strict=True):
        assert re.search(limit, error)
    assert (done.returncode, path.read_bytes()) == (1, before)


def test_an_action_that_would_take_minutes_is_refused(path):
    done = capped("do", path, typed="add Rat x999\nrest 3650\n")
    assert (done.returncode, "25,000" in done.stderr) == (1, True)


def test_a_huge_file_is_refused_without_being_read(path):
    with path.open("r+b") as file:
        file.truncate(10 * MAX_FILE_BYTES)
    done = capped("show", path)
    path.unlink()
    assert "larger than 100 MB" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"fight": null', b'"fight": ' + b"[" * 5_000_000, "nested"),
        (b'"portrait": ""', b'"portrait": "' + b"A" * 1_400_000 + b'"', "portrait"),
        (b'"notes": ""', b'"notes": "' + b"x" * 100_001 + b'"', "notes"),
        (b'"seconds": 0', b'"seconds": ' + b"9" * 1_000_000, "seconds"),
        (b'"gear": []', b'"gear": [' + b'{"item": "a"},' * 100_000 + b'{"item": "a"}]', "gear"),
    ],
    ids=["nesting", "portrait", "text", "digits", "items"],
)
def test_a_file_past_a_limit_is_refused(path, old, new, message):
    path.write_bytes(path.read_bytes().replace(old, new))
    done = capped("show", path)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_a_disk_that_fills_during_a_save_leaves_the_last_good_file(path):
    before = path.read_bytes()
    done = subprocess.run(
        [*WOUNDBOOK, "do", path],
        input="note " + "x" * 5000,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 100, len(before) + 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (done.returncode, done.stdout, path.read_bytes()) == (1, "", before)
    assert "could not be saved" in done.stderr
    assert newest_good(path).read() == before


@pytest.mark.parametrize("filler", [",", ", ", "a,"])
def test_a_long_run_of_separators_does_not_hang_the_parser(path, filler):
    done = capped("do", path, typed=f"foe Goblin {filler * 9000} !")
    assert (done.returncode, "letters" in done.stderr) == (1, True)
