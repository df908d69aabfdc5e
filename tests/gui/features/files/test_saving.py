"""Saving after every change, and what the window does when it cannot."""

import os
import threading

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from tests.support.gui import activate, enter, named, press, shown, words
from tests.support.play import Play
from tests.support.saving import answer, banner, damage_in, play, remedy, status
from woundbook_gui.features.files.status import SaveStatus
from woundbook_gui.storage.backups import backups_in, folder_for
from woundbook_gui.storage.homes import games_folder
from woundbook_gui.storage.store import GameStore, read_game
from woundbook_rules.entry.parser import parse
from woundbook_rules.formats.game_file import encode


def kept(path, reason):
    return [damage_in(backup.path) for backup in backups_in(folder_for(path)) if backup.reason == reason]


def test_every_action_and_undo_is_saved(window, path):
    assert (play(window, "hit 7"), damage_in(path)) == ("Saved", 7)
    assert (play(window, "undo"), damage_in(path)) == ("Saved", 0)


def test_looking_at_another_creature_leaves_the_file_alone(window, path):
    play(window, "add Pip")
    before = path.stat().st_ino, path.stat().st_mtime_ns
    press("Ctrl+Up")
    assert window.document.game.selected == 1
    assert play(window, "Pip:", "Osric:") == "Saved"
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == before
    play(window, "note Onward")
    assert read_game(path).game.selected == 1
    play(window, "Pip:")
    assert window.close()
    assert read_game(path).game.selected == 1


def test_saved_shows_only_once_it_is_on_disk_and_play_does_not_wait(window, path, monkeypatch):
    disk_answers = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_answers.wait(10))
    for line in ("hit 1", "hit 2"):
        enter(line, named(window, "Quick entry", QLineEdit))
    QApplication.processEvents()
    assert (window.findChild(SaveStatus).text(), damage_in(path)) == ("Saving…", 0)
    disk_answers.set()
    assert (status(window), damage_in(path)) == ("Saved", 3)


def test_a_new_game_gets_a_file_named_after_its_first_character(make_window):
    window = make_window()
    assert (play(window, "system hp"), window.files.path) == ("", None)
    assert play(window, 'add "../Osric <b>"') == "Saved"
    assert list(games_folder().iterdir()) == [games_folder() / "Osric b.woundbook"]
    assert window.windowTitle().startswith("Osric b")


def test_a_new_game_does_not_write_over_the_last(window, path):
    play(window, "hit 2")
    press("Ctrl+N")
    play(window, "add Pip")
    window.document.load(Play("hp", "add Tam").history)
    status(window)
    assert damage_in(path) == 2
    assert sorted(game.stem for game in games_folder().iterdir()) == ["Pip", "Tam"]


def test_save_as_carries_on_in_the_new_file(window, path, tmp_path):
    play(window, "hit 1")
    answer(tmp_path / "Later")
    press("Ctrl+Shift+S")
    play(window, "hit 2")
    assert (damage_in(path), damage_in(tmp_path / "Later.woundbook")) == (1, 3)
    GameStore.open(path).close()


def test_save_as_over_another_game_keeps_that_game_as_a_backup(window, tmp_path):
    other = tmp_path / "Other.woundbook"
    other.write_bytes(encode(Play("hp", "add Pip", "hit 9").game))
    with GameStore.open(other):
        assert not window.files.save_as(other)
        assert "open in another" in banner(window)
    assert window.files.save_as(other)
    assert (damage_in(other), kept(other, "replaced"), banner(window)) == (0, [9], "")


def test_a_full_disk_stays_visible_until_it_is_mended(window, path, disk):
    play(window, "hit 1")
    disk.full = True
    assert play(window, "hit 2", "hit 3") == "Not saved"
    assert "the disk is full" in banner(window)
    assert "Dismiss" not in words(window)
    assert named(window, "Backups…")
    assert (remedy(window, "Retry"), damage_in(path)) == ("Not saved", 1)
    disk.full = False
    assert (remedy(window, "Retry"), banner(window), damage_in(path)) == ("Saved", "", 6)


def test_enter_after_a_remedy_undoes_nothing(window, path, disk):
    disk.full = True
    play(window, "hit 2")
    disk.full = False
    named(window, "Retry").setFocus()
    press("Return")
    status(window)
    press("Return")
    assert (status(window), damage_in(path)) == ("Saved", 2)


def test_a_removed_drive_is_mended_by_putting_it_back(window, path):
    away = path.parent.rename(path.parent.with_name("in a pocket"))
    assert play(window, "hit 4") == "Not saved"
    away.rename(path.parent)
    assert (remedy(window, "Retry"), damage_in(path)) == ("Saved", 4)


def test_a_deleted_file_can_be_saved_again(window, path):
    path.unlink()
    play(window, "hit 4")
    assert "no longer in" in banner(window)
    assert (remedy(window, "Save it there again"), damage_in(path)) == ("Saved", 4)


def test_a_read_only_file_is_mended_by_save_as(window, path, tmp_path):
    path.chmod(0o444)
    play(window, "hit 4")
    assert "read-only" in banner(window)
    answer(tmp_path / "Mine.woundbook")
    assert (remedy(window, "Save As…"), damage_in(tmp_path / "Mine.woundbook"), damage_in(path)) == ("Saved", 4, 0)


def test_closing_with_a_failed_save_asks_first(window, path, disk, tmp_path):
    disk.full = True
    play(window, "hit 4")
    answer("Retry", "Keep playing")
    assert not window.close()
    answer("Keep playing")
    assert not window.files.new()
    answer("Save As…", tmp_path / "Rescued.woundbook")
    assert window.close()
    assert damage_in(tmp_path / "Rescued.woundbook") == 4


def test_leaving_without_saving_still_keeps_a_backup(window, path, disk):
    disk.full = True
    play(window, "hit 4")
    answer("Leave without saving")
    assert window.close()
    assert (damage_in(path), kept(path, "set aside")) == (0, [4])


def test_closing_asks_nothing_if_the_fault_has_passed(window, path, disk):
    disk.full = True
    play(window, "hit 4")
    disk.full = False
    assert (window.close(), damage_in(path)) == (True, 4)


def sync_in(path):
    path.write_bytes(encode(Play("hp", "add Osric hp=20", "hit 9").game))


def test_keeping_mine_over_a_synced_change_backs_up_theirs(window, path):
    sync_in(path)
    assert (play(window, "hit 1"), damage_in(path)) == ("Not saved", 9)
    assert (remedy(window, "Keep mine"), damage_in(path), kept(path, "replaced")) == ("Saved", 1, [9])


def test_a_synced_change_is_noticed_on_coming_back_to_the_window(window, path, qtbot):
    play(window, "hit 1")
    elsewhere = shown(qtbot, QWidget())
    sync_in(path)
    activate(window)
    assert not elsewhere.isActiveWindow()
    assert "changed by another program" in banner(window)
    assert remedy(window, "Load the file’s version") == "Saved"
    play(window, "hit 2")
    assert (damage_in(path), kept(path, "set aside")) == (11, [1])


def test_a_second_window_gets_a_copy(window, path, make_window):
    second = make_window()
    assert not second.files.start(None)
    assert "open in another" in banner(second)
    remedy(second, "Open a copy")
    play(second, "hit 5")
    assert (damage_in(path), damage_in(games_folder() / "Osric copy.woundbook")) == (0, 5)


def test_a_change_reaches_the_disk_with_nothing_more_done(window, path, qtbot):
    enter("hit 4", named(window, "Quick entry", QLineEdit))
    qtbot.waitUntil(lambda: window.findChild(SaveStatus).text() == "Saved")
    assert damage_in(path) == 4


@pytest.mark.parametrize("leave", [QWidget.close, lambda window: window.files.new()])
def test_a_change_is_saved_though_the_game_is_left_in_the_same_instant(window, path, leave):
    window.document.submit(parse("hit 5", window.document.game).action)
    leave(window)
    assert damage_in(path) == 5
