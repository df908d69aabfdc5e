"""Starting, opening, damaged files and backups."""

import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QLabel, QPlainTextEdit

from tests.support.gui import activate, click, dialog, named, press, texts, words
from tests.support.saving import answer, banner, damage_in, play, remedy, status
from woundbook_gui.features.files.commands import RecentMenu
from woundbook_gui.features.files.errors import install_error_hook
from woundbook_gui.features.files.restore import RestoreDialog
from woundbook_gui.features.files.status import FileBanner
from woundbook_gui.storage import homes
from woundbook_gui.storage.backups import back_up
from woundbook_gui.storage.recent import remember
from woundbook_gui.storage.store import read_game
from woundbook_gui.window.application import open_window
from woundbook_rules.actions.damage import Hit
from woundbook_rules.base.dice import Dice
from woundbook_rules.engine.blow import Blow

SAMPLE = Path(__file__).parents[3] / "saves" / "format-1" / "wounds.woundbook"


@pytest.fixture
def start(qtbot, look, monkeypatch):
    """Starts as the app does."""

    def start(path=None):
        monkeypatch.setattr("woundbook_gui.window.application.install_error_hook", lambda _: None)
        window = open_window(path)
        qtbot.addWidget(window)
        activate(window)
        return window

    return start


def test_the_next_start_reopens_the_last_game(start):
    first = start()
    play(first, "system hp", "add Osric hp=20", "hit 7")
    first.close()
    second = start()
    assert (second.document.game, status(second)) == (first.document.game, "Saved")


def test_opening_and_looking_write_nothing(start, tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    before = path.stat()
    window = start()
    answer(path)
    press("Ctrl+O")
    activate(window)
    press(*["Ctrl+PgDown"] * 7)
    assert (window.files.path, window.close()) == (path, True)
    assert (path.stat().st_mtime_ns, path.stat().st_ino) == (before.st_mtime_ns, before.st_ino)


def test_damaged_recent_files_are_named_and_neither_is_overwritten(start, path):
    empty, truncated = path.with_name("Empty.woundbook"), path.with_name("Cut & run.woundbook")
    contents = {empty: b"", truncated: path.read_bytes()[:500]}
    for game, data in contents.items():
        game.write_bytes(data)
    for game in (path, empty, truncated):
        remember(game)
    window = start()
    assert "“Cut & run.woundbook” cannot be opened. It is cut short." in banner(window)
    assert "“Empty.woundbook”" in banner(window)
    menu = RecentMenu(window.files, window)
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()[:3]] == ["Cut && run — damaged", "Empty — damaged", "Osric"]
    play(window, "add Empty")
    menu.actions()[2].trigger()
    assert (window.files.path, banner(window), window.close()) == (path, "", True)
    assert {game: game.read_bytes() for game in contents} == contents


def test_a_damaged_file_has_its_newest_good_backup_on_offer(start, path):
    first = start(path)
    play(first, "hit 3", "hit 4")
    first.close()
    path.write_bytes(cut := path.read_bytes()[:-30])
    second = start()
    offer = next(b for b in second.findChildren(QAbstractButton) if b.text().startswith("Open the backup of"))
    assert remedy(second, offer.text()) == "Saved"
    assert (second.files.path.name, damage_in(second.files.path)) == ("Osric restored.woundbook", 7)
    assert path.read_bytes() == cut


def test_a_file_that_does_not_open_leaves_the_open_game_alone(window, path, tmp_path):
    newer = tmp_path / "Newer.woundbook"
    newer.write_bytes(b'{"woundbook": 99}')
    assert not window.files.open(newer)
    assert "newer Woundbook" in banner(window)
    remedy(window, "Dismiss")
    assert (play(window, "hit 2"), banner(window), damage_in(path)) == ("Saved", "", 2)
    assert newer.read_bytes() == b'{"woundbook": 99}'


def test_a_failed_save_is_not_hidden_by_an_older_notice(window, path, disk):
    window.files.open(path.with_name("Missing.woundbook"))
    disk.full = True
    play(window, "hit 2")
    assert "the disk is full" in banner(window)


def test_text_from_a_file_stays_text_in_the_banner(window, path):
    other = path.with_name("Other.woundbook")
    other.write_bytes(path.read_bytes().replace(b'"party"', b'"<b>x</b> & <img src=a>"'))
    window.files.open(other)
    assert "<b>x</b> & <img src=a>" in banner(window)
    assert {label.textFormat() for label in window.findChild(FileBanner).findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }


@pytest.mark.parametrize(
    "damage", [b"\0\xff" * 500, b"[view]\nzoom=abc\ntheme=@Variant(\n[window]\ngeometry=zz"], ids=len
)
def test_damaged_preferences_do_not_stop_a_start(start, path, damage):
    homes.preferences_file().write_bytes(damage)
    homes.recent_file().write_bytes(damage)
    assert play(start(path), "hit 1") == "Saved"


def test_the_one_file_carries_everything_to_a_new_profile_and_locale(start, speak, tmp_path, monkeypatch):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    speak("de_DE")
    first = start(path)
    play(first, "wait 0,5 min")
    first.close()
    speak("en_US")
    monkeypatch.setenv("WOUNDBOOK_HOME", str(tmp_path / "new profile"))
    history = start(Path(shutil.copy(path, tmp_path / "carried.woundbook"))).document.history
    assert (history.game, history.journal) == (first.document.game, first.document.history.journal)
    osric = history.game.find("Osric").build
    assert (osric.details.portrait[1:4], osric.gear[-1].weight, history.game.seconds) == (b"PNG", 0.5, 1830)
    assert (history.game.rules["wounds.reopen"], history.game.homebrew) == (True, read_game(SAMPLE).game.homebrew)


def test_restore_lists_backups_and_opens_one_as_a_copy(window, path, qtbot, qtmodeltester):
    play(window, "hit 3")
    back_up(path, path.read_bytes())
    back_up(path, b"{")
    play(window, "hit 4")
    window.menus.by_id["file.restore"].trigger()
    restore = dialog(RestoreDialog)
    qtbot.waitUntil(lambda: texts(restore.table)[-1][2] != "…")
    qtmodeltester.check(restore.table.model())
    assert [row[2] for row in texts(restore.table)] == ["Cannot be opened", "Osric: 17 of 20 hp", "Osric: 20 of 20 hp"]
    press("Return")
    assert "cut short" in words(restore)
    assert dialog() is restore
    press("Down", "Return")
    assert (dialog(), status(window), damage_in(window.files.path), damage_in(path)) == (None, "Saved", 3, 7)
    assert [game.name for game in homes.games_folder().iterdir()] == ["Osric restored.woundbook"]


def test_restore_finds_a_game_whose_file_was_deleted(window, path):
    play(window, "hit 3")
    press("Ctrl+N")
    path.unlink()
    window.menus.by_id["file.restore"].trigger()
    click(dialog(RestoreDialog), "Open as a copy")
    assert (status(window), damage_in(window.files.path)) == ("Saved", 3)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_leaves_the_game_says_so_and_is_logged(window, path, monkeypatch, qtbot):
    def half_done(action, table):
        table.update(seconds=600)
        raise ZeroDivisionError("<b>deep</b> inside")

    monkeypatch.setattr("sys.excepthook", sys.excepthook)
    install_error_hook(window)
    monkeypatch.setattr(Hit, "apply", half_done)
    before = window.document.game, path.read_bytes()
    # As in the app, the error must surface in the event loop, with no Python caller to catch it.
    QTimer.singleShot(0, lambda: window.document.perform(Hit(1, Dice.flat(3), Blow())))
    qtbot.waitUntil(lambda: dialog() is not None)
    assert "your game is safe" in words(dialog())
    click(dialog(), "Show the log")
    assert "ZeroDivisionError: <b>deep</b> inside" in named(dialog(), "Error log", QPlainTextEdit).toPlainText()
    assert (window.document.game, path.read_bytes()) == before
