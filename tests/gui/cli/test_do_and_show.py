import codecs
import io
import json
import subprocess
import sys
from typing import NamedTuple

import pytest

from tests.support.command import WOUNDBOOK
from woundbook_gui import __version__
from woundbook_gui.cli import main
from woundbook_gui.storage.backups import backups_in, folder_for
from woundbook_gui.storage.error_log import read_log
from woundbook_gui.storage.store import GameStore, read_game
from woundbook_rules.actions.damage import Hit
from woundbook_rules.base.errors import Refusal

SCRIPT = "system hp\nadd Zoë hp=20\nhit 2d6 = 3 4\n"


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def answers(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def hp(self):
        return [answer["creatures"][0]["damage"]["hp"] for answer in self.answers if answer["creatures"]]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*words, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Result(main([str(word) for word in words]), *capsys.readouterr())

    return run


@pytest.fixture
def game(tmp_path, run):
    path = tmp_path / "game.woundbook"
    assert run("do", path, "--new", typed=SCRIPT).status == 0
    return path


def test_do_answers_each_line_and_show_finds_it_saved(tmp_path, run):
    done = run("do", tmp_path / "g", "--new", "--json", typed=SCRIPT + "\nundo\nredo")
    assert (done.status, done.hp) == (0, [20, 13, 13, 20, 13])
    assert [roll["face"] for roll in done.answers[2]["rolls"]] == [3, 4]
    assert run("show", tmp_path / "g", "--json").answers == done.answers[-1:]
    assert "Zoë" in run("show", tmp_path / "g").out


def test_without_json_it_tells_what_happened(game, run):
    told = run("do", game, typed="note Under the mill\nundo\nredo\n").out
    assert told.splitlines() == ["Under the mill", "Undone: Note", "Redone: Note"]


def test_a_refused_line_is_named_and_the_others_still_run(game, run):
    done = run("do", game, typed="hit 1\nhti 5\nhit 2\n")
    assert done.status == 1
    assert "line 2: “hti”" in done.err
    assert run("show", game, "--json").hp == [10]


def test_the_selection_is_saved_and_the_undo_history_is_not(game, run):
    run("do", game, typed="add Pip\nZoë:\n")
    done = run("do", game, "--json", typed="undo\nhit 3\n")
    assert ([answer["ok"] for answer in done.answers], done.hp) == ([False, True], [13, 10])


def test_new_refuses_a_file_that_exists_and_do_one_that_does_not(game, run):
    before = game.read_bytes()
    assert run("do", game, "--new", typed="hit 1")[::2] == (1, f"woundbook: “{game}” already exists.\n")
    assert "--new" in run("do", game.with_name("other"), typed="hit 1").err
    assert game.read_bytes() == before
    assert not game.with_name("other").exists()


def test_lines_that_change_nothing_write_nothing(game, run):
    edited = codecs.BOM_UTF8 + game.read_bytes()
    game.write_bytes(edited)
    run("do", game, typed="\nnonsense\n# a comment\n")
    run("show", game)
    assert game.read_bytes() == edited


@pytest.mark.parametrize(
    "piped",
    [
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r\n").encode(),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.replace("\n", "\r\n").encode("utf-16"),
        SCRIPT.encode("utf-16-le"),
        SCRIPT.replace("\n", " \n\n\t").encode(),
        SCRIPT.strip().encode(),
        ("#" + "ë" * 5000 + "\n" + SCRIPT).encode(),
    ],
    ids=["BOM", "CRLF", "CR", "PowerShell", "UTF-16 unmarked", "blanks", "no last end", "split letters"],
)
def test_input_as_people_pipe_it(tmp_path, game, run, piped):
    assert run("do", tmp_path / "piped", "--new", typed=piped).status == 0
    assert (tmp_path / "piped").read_bytes() == game.read_bytes()


def test_a_name_in_a_legacy_encoding_is_refused_and_not_garbled(game, run):
    done = run("do", game, typed="add Renée\n".encode("cp1252"))
    assert (done.status, len(read_game(game).game.creatures)) == (1, 1)
    assert "UTF-8" in done.err


def test_a_damaged_file_is_left_alone_and_its_backup_named(game, run):
    game.write_bytes(cut := game.read_bytes()[:-40])
    for done in (run("show", game), run("do", game, typed="hit 1")):
        assert (done.status, done.out) == (1, "")
        assert "cut short" in done.err
        assert run("show", done.err.split("“")[-1].split("”")[0], "--json").hp == [13]
    assert game.read_bytes() == cut


def test_a_game_open_elsewhere_can_be_shown_but_not_changed(game, run):
    with GameStore.open(game):
        assert "open in another" in run("do", game, typed="hit 1").err
        assert run("show", game, "--json").hp == [13]


def test_a_line_that_could_not_be_saved_is_not_called_done(game, run, monkeypatch):
    def full(*_):
        raise Refusal("The disk is full.")

    monkeypatch.setattr("woundbook_gui.storage.store.write_atomically", full)
    done = run("do", game, "--json", typed="hit 1\n")
    assert (done.status, done.answers[0]["ok"], done.hp) == (1, False, [13])
    assert "disk is full" in done.err


def test_an_unexpected_error_costs_only_its_line(game, run, monkeypatch):
    monkeypatch.setattr(Hit, "apply", lambda *_: 1 / 0)
    done = run("do", game, "--json", typed="hit 1\nheal 2\n")
    assert (done.status, done.hp) == (1, [13, 15])
    assert "errors.log" in done.answers[0]["error"]
    assert "ZeroDivisionError" in read_log()


def test_a_note_cannot_steer_the_terminal(game, run):
    assert run("do", game, typed="note a\x1b[2Jb").out == "a\\x1b[2Jb\n"


def test_version(run, capsys):
    with pytest.raises(SystemExit):
        run("--version")
    assert capsys.readouterr().out == f"Woundbook {__version__}\n"


@pytest.mark.parametrize("words", [[], ["party.woundbook"], ["old.json"]])
def test_no_command_opens_the_window(run, monkeypatch, words):
    opened = []
    monkeypatch.setattr("woundbook_gui.window.start.run", lambda path: opened.append(path and path.name) or 0)
    assert (run(*words).status, opened) == (0, words or [None])


def test_a_misspelt_command_does_not_open_the_window(run):
    with pytest.raises(SystemExit, match="2"):
        run("shwo")


def test_a_real_process_answers_once_saved_in_utf8_and_without_qt(game, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [WOUNDBOOK[0], "-X", "importtime", *WOUNDBOOK[1:], "do", game]
    with (
        game.with_name("imports").open("w+", encoding="utf-8") as imports,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=imports) as process,
    ):
        process.stdin.write("note 李 −4\n".encode())
        process.stdin.flush()
        assert process.stdout.readline().decode().strip() == "李 −4"
        assert read_game(game).journal[-1].text == "李 −4"
        process.communicate()
        imports.seek(0)
        assert (process.returncode, "PySide6" in imports.read()) == (0, False)


def test_whoever_leaves_by_a_line_is_kept_for_good(game, run):
    run("do", game, typed="add Mira\nremove Mira\nadd Pip\nundo\nadd Tam\n")
    for _ in range(15):
        run("do", game, typed="note Later\n")
    kept = [backup.path for backup in backups_in(folder_for(game)) if backup.is_removal]
    assert [read_game(path).game.creatures[0].name for path in kept] == ["Pip", "Mira"]


def test_selecting_by_a_line_is_saved(game, run):
    run("do", game, typed="add Pip\n")
    run("do", game, typed="Zoë:\n")
    assert read_game(game).game.selected == 1


def test_backups_that_fail_are_told(game, run, monkeypatch):
    monkeypatch.setenv("WOUNDBOOK_HOME", str(game / "under a file"))
    done = run("do", game, "--json", typed="hit 1\n")
    assert (done.status, done.hp, done.err.count("Backups are failing")) == (0, [12], 1)


def test_a_full_game_refuses_a_line_until_it_is_archived(game, run, monkeypatch):
    run("do", game, typed=f"note {'x' * 300}\n" * 10)
    monkeypatch.setattr("woundbook_rules.formats.game_file.MAX_FILE_BYTES", game.stat().st_size + 20)
    refused = run("do", game, typed="hit 1\n")
    assert (refused.status, "woundbook archive" in refused.err) == (1, True)
    assert "game journal 1.woundbook" in run("archive", game).out
    assert run("do", game, "--json", typed="hit 1\n").hp == [12]
