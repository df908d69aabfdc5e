import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from woundbook_gui.storage import atomic
from woundbook_gui.storage.atomic import Missing, read_whole, write_atomically
from woundbook_rules.base.errors import Refusal

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes, links or pipes")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "folder" / "game.woundbook"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(atomic, "_PAUSES", (0, 0, 0))


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(
    ("target", "code", "cause"),
    [
        ("os.fsync", errno.ENOSPC, "the disk is full"),
        ("os.fsync", errno.EIO, "the drive does not answer"),
        ("pathlib.Path.open", errno.EROFS, "the disk is read-only"),
        ("pathlib.Path.open", errno.EACCES, "its folder is protected"),
        ("pathlib.Path.replace", errno.EBUSY, "another program is holding it"),
    ],
)
def test_a_fault_leaves_the_old_file_and_nothing_else(file, monkeypatch, target, code, cause):
    with monkeypatch.context() as patch:
        patch.setattr(target, failing(code))
        with pytest.raises(Refusal, match=cause):
            write_atomically(file, b"new")
    assert list(file.parent.iterdir()) == [file]
    assert file.read_bytes() == b"old"


def test_a_file_held_for_a_moment_is_saved(file, monkeypatch):
    attempts = [failing(errno.EACCES), failing(errno.EACCES), Path.replace]
    monkeypatch.setattr(Path, "replace", lambda *paths: attempts.pop(0)(*paths))
    write_atomically(file, b"new")
    assert file.read_bytes() == b"new"


def test_a_folder_that_is_gone_is_not_made_again(tmp_path):
    with pytest.raises(Refusal, match="folder or drive is not there"):
        write_atomically(tmp_path / "stick" / "game.woundbook", b"new")
    assert not (tmp_path / "stick").exists()


def test_a_read_only_file_is_respected(file):
    file.chmod(0o444)
    with pytest.raises(Refusal, match="read-only"):
        write_atomically(file, b"new")
    assert file.read_bytes() == b"old"


def test_the_longest_file_name_can_be_saved(tmp_path):
    path = tmp_path / ("n" * (50 if sys.platform == "win32" else 255))
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_permissions_are_kept(file, mode):
    file.chmod(mode)
    write_atomically(file, b"new")
    assert stat.S_IMODE(file.stat().st_mode) == mode


@posix_only
def test_a_link_is_followed(file, tmp_path):
    link = tmp_path / "link.woundbook"
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert file.read_bytes() == b"new"


@posix_only
def test_a_pipe_is_neither_waited_for_nor_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with pytest.raises(Refusal, match="is not a file"):
        read_whole(pipe, 100)
    with pytest.raises(Refusal, match="is not a file"):
        write_atomically(pipe, b"new")


def test_reading_names_what_is_wrong(file):
    with pytest.raises(Missing):
        read_whole(file.with_name("other"), 100)
    with pytest.raises(Refusal, match="is not a file"):
        read_whole(file.parent, 100)
    with pytest.raises(Refusal, match="larger than"):
        read_whole(file, 2)
