"""Making room in a game, by moving its old journal to a game file of its own."""

import os
from itertools import count
from pathlib import Path

from woundbook_gui.storage.atomic import write_atomically
from woundbook_gui.storage.homes import SUFFIX
from woundbook_rules.base.errors import Refusal
from woundbook_rules.formats.game_file import encode
from woundbook_rules.model.journal import Entry
from woundbook_rules.play.history import History

ENTRIES_KEPT = 1_000


def move_journal_out(path: Path, history: History) -> list[Entry]:
    """Writes the old entries beside `path`, and returns the rest, with one more that says where they are."""
    game, journal = history.game, history.journal
    moved = len(journal) - min(ENTRIES_KEPT, len(journal) // 2)
    if moved < 2:
        raise Refusal("The journal holds next to nothing. To make room, remove creatures or portraits.")
    names = (path.with_name(f"{path.stem} journal {number}{SUFFIX}") for number in count(1))
    archive = next(name for name in names if not os.path.lexists(name))
    write_atomically(archive, encode(game, journal[:moved]))
    told = f"The oldest {moved:,} entries of the journal are now in “{archive.name}”, which opens like any game."
    return [*journal[moved:], Entry(game.seconds, told)]
