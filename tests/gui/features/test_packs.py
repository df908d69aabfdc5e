import io
import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from woundbook_gui.cli import main
from woundbook_gui.storage.store import read_game
from woundbook_rules.content.library import Offer, set_offer
from woundbook_rules.entry.parser import run_line
from woundbook_rules.formats.report import report

GLOW = {"name": "Glow", "rules": ["+1 to AC"]}
BOG = {"name": "Bog legs", "id": "marsh:feat/bog-legs", "rules": ["+2 to Will", "use Shine: apply Glow"]}
STRONGER = BOG | {"name": "Fen legs", "rules": ["+5 to Will"]}


@pytest.fixture
def pack(tmp_path):
    def write(version="1", **entries):
        path, manifest = tmp_path / "marsh.woundpack", {"id": "marsh", "name": "Marsh", "version": version}
        path.write_text(json.dumps({"woundbook_pack": 1, "pack": manifest, "entries": entries}), encoding="utf-8")
        return path

    yield write
    set_offer(Offer())


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*words, lines="", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(lines.encode()))))
        found, said = main(list(map(str, words))), capsys.readouterr()
        assert found == status, said
        return said.out + said.err

    return run


def will(game):
    return report(game)["creatures"][0]["will"]


def test_a_game_copies_what_it_uses_and_changes_only_when_accepted(pack, run, tmp_path):
    game = tmp_path / "a.woundbook"
    run("pack", "install", pack(feats=[BOG, {"name": "Unused"}], effects=[GLOW]))
    run("do", game, "--new", lines="add Ann will=0\nfeat bog legs\n")
    homebrew = read_game(game).game.homebrew
    assert [entry.name for entry in homebrew.feats + homebrew.effects] == ["Bog legs", "Glow"]
    run("pack", "install", pack("2", feats=[STRONGER]))
    assert "Ann: Will 2 → 5" in run("pack", "update", game)
    assert will(read_game(game).game) == 2
    run("pack", "update", game, "--accept")
    run("pack", "remove", "marsh")
    assert (will(found := read_game(game).game), found.creatures[0].build.feats[0].name) == (5, "Fen legs")
    run("pack", "export", game, "-o", tmp_path / "Our rules.woundpack")
    run("pack", "install", tmp_path / "Our rules.woundpack")
    assert "our-rules: Our rules 1" in run("pack", "list")


def test_a_pack_copied_into_the_folder_is_checked_and_found(pack, run, home, tmp_path):
    (home / "packs").mkdir()
    feats = [{"name": "Calm", "rules": ["+2 to Will", "use Rest: end Fatigued"]}]
    (home / "packs" / "marsh.woundpack").write_bytes(pack(feats=feats).read_bytes())
    run("do", tmp_path / "a.woundbook", "--new", lines="add Ann will=0\nfeat calm\n")
    assert will(read_game(tmp_path / "a.woundbook").game) == 2


def test_a_name_in_use_is_taken_over_only_with_the_whole_pack(pack, run, tmp_path):
    game = tmp_path / "a.woundbook"
    run("do", game, "--new", lines="add Ann will=0\nfeat iron will\n")
    run("pack", "install", pack(feats=[{"name": "Iron Will", "rules": ["+9 to Will"]}]))
    run("do", game, lines="hit 1\n")
    run("pack", "update", game, "--accept")
    assert will(read_game(game).game) == 2
    assert "takes the place of the built-in one" in run("pack", "update", game, "marsh", "--whole", "--accept")
    assert will(read_game(game).game) == 9


@pytest.mark.parametrize(
    ("feat", "cause"),
    [({"rules": ["use X: apply Nothing"]}, "no effect called"), ({"stacks": 3}, "stacks"), ({"id": "srd:x"}, "its id")],
)
def test_a_bad_pack_is_refused_with_the_entry_and_the_cause(pack, run, feat, cause):
    said = run("pack", "install", pack(feats=[{"name": "Odd"} | feat]), status=1)
    assert ("Odd: " in said, cause in said, "No pack" in run("pack", "list")) == (True, True, True)


@pytest.mark.parametrize("new", [{"aura": 3}, {"rules": ["teleports 30"]}, {"rules": ["on start: teleport"]}])
def test_an_entry_too_new_is_set_aside_with_those_that_need_it(pack, run, new):
    run("pack", "install", pack(feats=[BOG, {"name": "Plain"}], effects=[GLOW | new], ships=[{"name": "Cog"}]))
    said = run("pack", "list")
    assert [name for name in ("Glow", "Bog legs", "Cog", "Plain") if f"{name} is kept" not in said] == ["Plain"]


def test_the_window_installs_previews_accepts_and_undoes(pack, make_window, qtbot):
    window = make_window()

    def press(text):
        buttons = QApplication.activeModalWidget().findChildren(QPushButton)
        qtbot.mouseClick(next(b for b in buttons if b.text() == text and b.isVisible()), Qt.MouseButton.LeftButton)

    def install(path):
        window.files.open(path)
        qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
        press("Install")

    install(pack(feats=[BOG], effects=[GLOW]))
    press("Close")
    for line in ("add Ann will=0", "feat bog legs"):
        run_line(window.document.history, line)
    install(pack("2", feats=[STRONGER]))
    assert "Ann: Will 2 → 5" in QApplication.activeModalWidget().page.toPlainText()
    press("Accept for this game")
    assert will(window.document.game) == 5
    press("Undo")
    assert will(window.document.game) == 2
