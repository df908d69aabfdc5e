"""`woundbook show`: the state of a game, which may be open elsewhere."""

from pathlib import Path

from woundbook_gui.cli.output import json_line, say
from woundbook_gui.cli.recovery import offering_backup
from woundbook_gui.storage.store import read_game
from woundbook_rules.formats.report import report, state_text


def show(path: Path, *, as_json: bool) -> int:
    with offering_backup(path):
        game = read_game(path).game
    say(json_line(report(game)) if as_json else state_text(game))
    return 0
