"""Random lines, undos, tabs and reopenings through the real window, beside the same lines played without one."""

import random
from contextlib import suppress

import pytest

from tests.support.gui import activate, dialog, named, press
from tests.support.play import EVERY_SYSTEM
from tests.support.random_play import random_line, start
from tests.support.saving import status
from woundbook_gui.session.preferences import ALWAYS_ROLL, remember
from woundbook_gui.storage.store import read_game
from woundbook_rules.base.errors import Refusal
from woundbook_rules.formats.game_file import encode
from woundbook_rules.play.history import History

STEPS = 50


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_the_window_and_its_file_keep_step_with_the_rules(system, make_window, path, monkeypatch):
    chance, window = random.Random(system), make_window()
    plain = start(system, chance, options=True)
    plain.history = History(plain.game)
    plain.die = window.document.die = lambda sides: sides // 2 + 1
    remember(ALWAYS_ROLL, True)
    monkeypatch.setattr("woundbook_gui.session.document.danger_in", lambda *_: None)
    path.write_bytes(encode(plain.game))
    window.files.open(path)
    for _ in range(STEPS):
        luck, entry = chance.random(), named(window, "Quick entry")
        entry.setFocus()
        if luck < 0.05:
            press("Ctrl+N")
            assert window.files.open(path)
            plain.history = History(plain.game, plain.history.journal)
        elif luck < 0.2:
            press(chance.choice(("Ctrl+PgDown", "Ctrl+PgUp")))
        else:
            line = chance.choice(("undo", "undo", "redo")) if luck < 0.35 else random_line(chance, plain.game)
            with suppress(Refusal):
                plain(line)
            entry.setText(line)
            press("Return")
            if front := dialog():
                front.reject()
                activate(window)
        assert status(window) == "Saved"
        on_disk = read_game(path)
        assert (on_disk.game, on_disk.journal) == (plain.game, plain.history.journal)
        assert window.document.game == plain.game
