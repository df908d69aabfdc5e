import errno
import os
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QWidget

from tests.support.play import Play
from woundbook_rules.formats.game_file import encode


@pytest.fixture(autouse=True)
def no_last_question(qtbot, monkeypatch):
    """A test may end with a failed save, and nobody is there to answer when its window is closed."""
    first_to_close = QWidget()
    qtbot.addWidget(
        first_to_close,
        before_close_func=lambda _: monkeypatch.setattr(
            "woundbook_gui.features.files.leaving.ask_about_unsaved", lambda _: True
        ),
    )
    return first_to_close


@pytest.fixture
def path(tmp_path):
    """A saved game: Osric, unhurt, with 20 hit points."""
    path = tmp_path / "stick" / "Osric.woundbook"
    path.parent.mkdir()
    path.write_bytes(encode(Play("hp", "add Osric hp=20").game))
    return path


@pytest.fixture
def window(make_window, path):
    """The real window, with that game open."""
    window = make_window()
    assert window.files.open(path)
    return window


@pytest.fixture
def disk(monkeypatch, path):
    """The disk that holds the game. Writing to it fails while `full` is set."""
    disk, fsync = SimpleNamespace(full=False), os.fsync

    def write_out(handle):
        if disk.full and any(path.parent.glob(".*.tmp")):
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(handle)

    monkeypatch.setattr(os, "fsync", write_out)
    return disk
