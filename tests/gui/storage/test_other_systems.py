"""Saving on Windows and macOS, with their answers imitated, and the attributes that a save keeps."""

import ctypes
import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from woundbook_gui.storage import atomic, causes, native
from woundbook_gui.storage.atomic import Missing, read_whole, write_atomically
from woundbook_rules.base.errors import Refusal


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic, "_PAUSES", ())
    path = tmp_path / "game.woundbook"
    path.write_bytes(b"old")
    return path


@pytest.fixture
def imitate(monkeypatch):
    def imitate(platform):
        for module in (causes, native):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))

    return imitate


def failing(code, winerror=None):
    def fail(*_, **__):
        error = OSError(code, os.strerror(code))
        error.winerror = winerror
        raise error

    return fail


def test_controlled_folder_access_is_named(file, imitate, monkeypatch):
    imitate("win32")
    monkeypatch.setattr(Path, "open", failing(errno.ENOENT))
    with pytest.raises(Refusal, match="Controlled folder access"):
        write_atomically(file, b"new")
    with pytest.raises(Refusal, match="folder or drive is not there"):
        write_atomically(file.parent / "gone" / file.name, b"new")


def test_a_file_that_is_online_only_is_named(file, imitate, monkeypatch):
    imitate("win32")
    monkeypatch.setattr(Path, "read_bytes", failing(errno.EINVAL))
    with pytest.raises(Refusal, match="invalid argument"):
        read_whole(file, 100)
    monkeypatch.setattr(Path, "lstat", lambda _: SimpleNamespace(st_file_attributes=0x400020))
    with pytest.raises(Refusal, match="online only"):
        read_whole(file, 100)


def test_a_drive_that_is_not_ready_is_named(file, imitate, monkeypatch):
    imitate("win32")
    monkeypatch.setattr(Path, "open", failing(errno.EACCES))
    with pytest.raises(Refusal, match="protected"):
        write_atomically(file, b"new")
    monkeypatch.setattr(os.path, "isdir", lambda _: False)
    with pytest.raises(Refusal, match="drive is not ready"):
        write_atomically(file, b"new")


def test_a_share_out_of_reach_is_not_called_a_missing_file(file, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="network drive cannot be reached") as caught:
        patch.setattr(Path, "stat", failing(errno.ENOENT, 53))
        read_whole(file, 100)
    assert not isinstance(caught.value, Missing)


def test_windows_gives_the_new_file_the_access_list_of_the_old(file, imitate, monkeypatch):
    given = []

    def get(path, what, buffer, room, needed):
        rights = f"{what} of {path}".encode()
        needed.contents.value = len(rights)
        if room >= len(rights):
            buffer.raw = rights
        return room >= len(rights)

    def give(path, what, buffer):
        given.append((what, buffer.raw.decode(), Path(path).read_bytes()))

    imitate("win32")
    security = SimpleNamespace(GetFileSecurityW=get, SetFileSecurityW=give)
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: security, raising=False)
    write_atomically(file, b"new")
    assert given == [(4, f"4 of {file}", b"")]


@pytest.fixture
def mac(imitate, monkeypatch):
    mac = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda *_: 0, copyfile=lambda *_: 0)
    imitate("darwin")
    monkeypatch.setattr(os, "chown", lambda *_: None, raising=False)
    monkeypatch.setitem(sys.modules, "fcntl", mac)
    monkeypatch.setattr(ctypes, "CDLL", lambda _: mac)
    return mac


def test_macos_empties_the_drives_cache_before_the_swap(file, mac):
    flushes = []
    mac.fcntl = lambda _, request: flushes.append((request, file.read_bytes()))
    write_atomically(file, b"new")
    assert flushes[0] == (51, b"old")


def test_macos_saves_to_a_share_that_cannot_flush_but_not_to_a_failing_drive(file, mac):
    mac.fcntl = failing(errno.ENOTSUP)
    write_atomically(file, b"new")
    mac.fcntl = failing(errno.EIO)
    with pytest.raises(Refusal, match="does not answer"):
        write_atomically(file, b"newer")
    assert file.read_bytes() == b"new"


def test_macos_copies_the_access_list_and_attributes(file, mac):
    copies = []
    mac.copyfile = lambda old, new, _, flags: copies.append((old, Path(os.fsdecode(new)).exists(), flags))
    write_atomically(file, b"new")
    assert copies == [(os.fsencode(file), True, 5)]


def test_extended_attributes_are_kept(file):
    try:
        os.setxattr(file, "user.xdg.tags", b"campaign")
    except (AttributeError, OSError):
        pytest.skip("needs Linux, and a file system with extended attributes")
    write_atomically(file, b"new")
    assert os.getxattr(file, "user.xdg.tags") == b"campaign"
