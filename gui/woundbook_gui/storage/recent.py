"""The games opened lately, newest first. The list is a convenience: losing it loses no game."""

import json
import os
from contextlib import suppress
from pathlib import Path

from woundbook_gui.storage.atomic import Missing, make_folder, read_whole, write_atomically
from woundbook_gui.storage.homes import home, recent_file
from woundbook_gui.storage.store import read_game
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record
from woundbook_rules.formats.game_file import Damaged, TooNew

MAX_RECENT = 10
_MAX_LIST_BYTES = 1_000_000
_PROBLEMS: dict[type[Refusal], str] = {Missing: "not found", Damaged: "damaged", TooNew: "from a newer version"}


class Recent(Record, frozen=True):
    """`problem` says in a word or two why it would not open."""

    path: Path
    title: str
    problem: str


def recent_paths() -> list[Path]:
    try:
        listed = json.loads(read_whole(recent_file(), _MAX_LIST_BYTES))
        names = listed[:MAX_RECENT] if isinstance(listed, list) else []
        return [Path(name) for name in names if isinstance(name, str) and b"\0" not in os.fsencode(name)]
    except (Refusal, ValueError, RecursionError):
        return []


def remember(path: Path) -> None:
    earlier = recent_paths()
    if earlier[:1] != [path]:
        _write([path, *(other for other in earlier if other != path)])


def forget_all() -> None:
    _write([])


def examine(path: Path) -> Recent:
    try:
        read_game(path)
    except Refusal as error:
        return Recent(path, path.stem, _PROBLEMS.get(type(error), "unreadable"))
    return Recent(path, path.stem, "")


def _write(paths: list[Path]) -> None:
    with suppress(Refusal):
        make_folder(home())
        write_atomically(recent_file(), json.dumps([str(path) for path in paths[:MAX_RECENT]], indent=2).encode())
