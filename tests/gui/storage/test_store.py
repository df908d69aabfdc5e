import os
import subprocess
import sys

import pytest

from tests.support.play import Play
from woundbook_gui.storage import store as store_module
from woundbook_gui.storage.backups import backups_in, folder_for
from woundbook_gui.storage.error_log import read_log
from woundbook_gui.storage.lock import InUse
from woundbook_gui.storage.store import ChangedOutside, GameStore, Vanished, read_game
from woundbook_rules.base.errors import Refusal
from woundbook_rules.entry.parser import run_line
from woundbook_rules.formats import game_file
from woundbook_rules.formats.game_file import Damaged, TooNew, decode, encode


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "games" / "osric.woundbook"
    path.parent.mkdir()
    path.write_bytes(encode(Play("hp", "add Osric hp=20").game))
    return path


def play(store, *lines):
    for line in lines:
        run_line(store.history, line)
        store.save(store.history.game, store.history.journal)


def damage_in(data):
    return decode(data).game.creatures[0].health.damage


def backed_up(path):
    return [(damage_in(backup.read()), backup.reason) for backup in backups_in(folder_for(path))]


def test_opening_writes_nothing_to_the_file_or_beside_it(path):
    before = path.stat()
    GameStore.open(path).close()
    assert (path.stat().st_mtime_ns, path.stat().st_ino) == (before.st_mtime_ns, before.st_ino)
    assert list(path.parent.iterdir()) == [path]


def test_a_game_is_backed_up_as_found_and_as_left(path):
    with GameStore.open(path) as store:
        play(store, "hit 1", "hit 2", "hit 3")
    assert backed_up(path) == [(6, ""), (0, "")]


def test_a_long_evening_is_backed_up_as_it_goes(path, monkeypatch):
    with GameStore.open(path) as store:
        play(store, "hit 1")
        monkeypatch.setattr(store_module, "BACKUP_EVERY_SECONDS", 0)
        play(store, "hit 2")
        assert backed_up(path) == [(3, ""), (0, "")]


def test_a_home_that_cannot_be_written_does_not_stop_saving(path, monkeypatch):
    monkeypatch.setenv("WOUNDBOOK_HOME", str(path / "under a file"))
    with GameStore.open(path) as store:
        play(store, "hit 4")
    assert damage_in(path.read_bytes()) == 4


def test_a_backup_that_fails_is_logged(path):
    folder_for(path).parent.mkdir(parents=True)
    folder_for(path).touch()
    with GameStore.open(path) as store:
        play(store, "hit 4")
    assert "could not be made" in read_log()


def test_a_second_writer_is_refused_until_the_first_closes(path):
    with GameStore.open(path), pytest.raises(InUse):
        GameStore.open(path.parent / ".." / "games" / path.name)
    with GameStore.open(path) as store:
        assert store.history.game == read_game(path).game


def test_a_lock_whose_owner_died_does_not_block(path):
    holder = "import sys, pathlib; from woundbook_gui.storage.lock import Lock; "
    holder += "Lock(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holder, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        owner.stdout.readline()
        with pytest.raises(InUse):
            GameStore.open(path)
        owner.kill()
    with GameStore.open(path) as store:
        play(store, "hit 1")
    assert damage_in(path.read_bytes()) == 1


def test_an_outside_change_is_noticed_even_at_the_same_size_and_date(path):
    with GameStore.open(path) as store:
        before = path.stat()
        theirs = path.read_bytes().replace(b'"damage": 0', b'"damage": 9')
        path.write_bytes(theirs)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        with pytest.raises(ChangedOutside):
            play(store, "hit 1")
        assert path.read_bytes() == theirs
        store.claim()
        play(store, "hit 1")
    assert damage_in(path.read_bytes()) == 2
    assert (9, "replaced") in backed_up(path)


def test_a_file_that_was_only_touched_is_no_conflict(path):
    with GameStore.open(path) as store:
        os.utime(path, (1e9, 1e9))
        play(store, "hit 1")
    assert damage_in(path.read_bytes()) == 1


def test_a_file_that_was_moved_away_is_not_silently_made_again(path):
    with GameStore.open(path) as store:
        path.rename(path.with_name("moved.woundbook"))
        with pytest.raises(Vanished):
            play(store, "hit 1")
    assert not path.exists()


def test_a_new_game_never_replaces_a_file_that_appeared_meanwhile(tmp_path):
    path = tmp_path / "new.woundbook"
    with GameStore.create(path) as store:
        path.write_bytes(b"theirs")
        with pytest.raises(ChangedOutside):
            play(store, "add Osric")
    assert path.read_bytes() == b"theirs"


@pytest.mark.parametrize(
    ("data", "error"), [(b"", Damaged), (b'{"woundbook": 1, "ga', Damaged), (b'{"woundbook": 99}', TooNew)]
)
def test_a_file_that_does_not_open_is_left_untouched_and_unlocked(path, data, error):
    path.write_bytes(data)
    for _ in range(2):
        with pytest.raises(error, match=r"osric\.woundbook"):
            GameStore.open(path)
    assert path.read_bytes() == data


@pytest.fixture
def next_format(monkeypatch):
    def rename(tree):
        tree["game"]["creatures"][0]["name"] += " the Upgraded"

    monkeypatch.setattr(game_file, "UPGRADES", [*game_file.UPGRADES, rename])
    monkeypatch.setattr(game_file, "FORMAT", game_file.FORMAT + 1)


def test_an_upgrade_is_backed_up_first_and_happens_once(path, next_format):
    original = path.read_bytes()
    with GameStore.open(path) as store:
        assert path.read_bytes() == original
        play(store, "hit 1")
    assert read_game(path).game.creatures[0].name == "Osric the Upgraded"
    assert [backup.read() for backup in backups_in(folder_for(path)) if "upgrade" in backup.reason] == [original]


def test_no_upgrade_is_written_without_its_backup(path, next_format, monkeypatch):
    original = path.read_bytes()
    monkeypatch.setenv("WOUNDBOOK_HOME", str(path / "under a file"))
    with GameStore.open(path) as store, pytest.raises(Refusal):
        play(store, "hit 1")
    assert path.read_bytes() == original


def test_a_draft_left_by_a_killed_save_is_swept_up(path, monkeypatch):
    with GameStore.open(path) as store, monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.replace", lambda *_: None)
        patch.setattr("pathlib.Path.unlink", lambda *_: None)
        play(store, "hit 1")
    assert len(list(path.parent.iterdir())) == 2
    with GameStore.open(path) as store:
        play(store, "hit 1")
    assert list(path.parent.iterdir()) == [path]
