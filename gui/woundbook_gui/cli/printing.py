"""`woundbook print`, which needs no display and loads no widgets."""

import os
import sys
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from woundbook_gui.cli.output import complain, say
from woundbook_gui.cli.recovery import offering_backup
from woundbook_gui.features.printing.choices import PrintChoices, recalled
from woundbook_gui.features.printing.printout import printout
from woundbook_gui.storage.homes import real_path
from woundbook_gui.storage.store import read_game
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted

# Windows' own plug-in needs no display either, and the offscreen one would not see the installed fonts there.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def run(file: Path, output: Path, paper: str | None, kinds: list[str], only: str | None, *, unhurt: bool) -> int:
    with offering_backup(file):
        history = read_game(file)
    if real_path(output) == real_path(file):
        raise Refusal(f"“{output.name}” is the game itself. Give the PDF another name.")
    if only is not None:
        if (creature := history.game.find(only)) is None:
            raise Refusal(f"There is nobody called “{only}” in “{file.name}”.")
        history.game = replace(history.game, selected=creature.id)
    if QGuiApplication.instance() is None:
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would stop the program for want of a display
        QGuiApplication([sys.argv[0], "-platform", _PLATFORM])
    choices = PrintChoices(paper or recalled().paper, tuple(kinds or ["sheets"]), only is None, unhurt)
    pages = printout(history, file.stem, choices)
    pages.save(output)
    say(f"Wrote {counted(len(pages.pages), 'page')} of {pages.paper.name} to “{output}”.")
    if warning := pages.warning():
        complain(warning)
    return 0
