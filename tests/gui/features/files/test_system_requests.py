"""What the system asks of the application itself. A process has only one, so each test starts its own."""

import os
import subprocess
import sys

from tests.fuzz.kills import OFFSCREEN, ROOT
from tests.support.play import Play
from woundbook_gui.features.files.unfinished import unfinished_file
from woundbook_gui.storage.store import read_game
from woundbook_rules.formats.game_file import encode

SCRIPT = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from tests.support.gui import activate, dialog, enter, press, type_text
from woundbook_gui.window.start import start

app = start(Path(sys.argv[1]))
sys.excepthook = sys.__excepthook__
window = app._window
activate(window)
{}
QTimer.singleShot(20_000, lambda: app.exit(1))
sys.exit(app.exec())
"""


def run(steps, *paths):
    command = [sys.executable, "-c", SCRIPT.format(steps), *paths]
    subprocess.run(command, cwd=ROOT, env=os.environ | OFFSCREEN, check=True)


def test_a_game_sent_by_the_system_waits_for_the_open_dialog(path):
    other = path.with_name("Mira.woundbook")
    other.write_bytes(untouched := encode(Play("hp", "add Mira").game))
    steps = """
window.menus.by_id["creature.rename"].trigger()
dialog()
app.sendEvent(app, QFileOpenEvent(sys.argv[2]))
assert "“Mira” will open" in window.files.notice.text
window.files.opened.connect(lambda: app.exit(window.files.title != "Mira"))
QTimer.singleShot(200, lambda: enter("Oswin"))
"""
    run(steps, path, other)
    assert read_game(path).game.creatures[0].name == "Oswin"
    assert other.read_bytes() == untouched


def test_quitting_from_the_dock_keeps_the_text_of_a_homebrew_entry(path):
    steps = """
from tests.support.gui import choose, click, named
press("Ctrl+Shift+B")
click(dialog(), "New…")
choose("Item")
type_text("Moon blade", named(dialog(), "Name"))
QTimer.singleShot(0, app.quit)
"""
    run(steps, path)
    assert "Name: Moon blade" in unfinished_file().read_text(encoding="utf-8")
