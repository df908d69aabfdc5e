"""Earlier states of a game: ordinary game files in a folder of their own, thinned by age."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from woundbook_gui.storage.atomic import make_folder, read_whole, write_atomically
from woundbook_gui.storage.homes import SUFFIX, backups_folder, key_of
from woundbook_rules.base.errors import Refusal
from woundbook_rules.formats.game_file import MAX_FILE_BYTES, decode

NEWEST_KEPT = 10
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_NAME = re.compile(rf"(\d{{8}}T\d{{6}}\.\d{{6}}Z)(?: (.+))?{re.escape(SUFFIX)}")


class Backup(NamedTuple):
    """One with a `reason` was taken before something was replaced, and is never thinned out."""

    taken: datetime
    reason: str
    path: Path

    def read(self) -> bytes:
        return read_whole(self.path, MAX_FILE_BYTES)


def folder_for(game: Path) -> Path:
    return backups_folder() / key_of(game)


def folders() -> list[Path]:
    """One for each game that has backups, whether or not its file still exists."""
    return _contents(backups_folder())


def title_of(folder: Path) -> str:
    return folder.name.rpartition("-")[0] or folder.name


def backups_in(folder: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in _contents(folder):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.fromisoformat(name[1]), name[2] or "", path))
    return sorted(found, reverse=True)


def newest_good(game: Path) -> Backup | None:
    for backup in backups_in(folder_for(game)):
        with suppress(Refusal):
            decode(backup.read())
            return backup
    return None


def back_up(game: Path, data: bytes, reason: str = "") -> None:
    folder = folder_for(game)
    earlier = backups_in(folder)
    with suppress(Refusal):
        if earlier and reason in ("", earlier[0].reason) and earlier[0].read() == data:
            return
    # The newest stays the newest even if the computer's clock is set back.
    now = max([datetime.now(UTC), *(backup.taken + timedelta(microseconds=1) for backup in earlier[:1])])
    backup = Backup(now, reason, folder / (f"{now:{_STAMP}} {reason}".strip() + SUFFIX))
    make_folder(folder)
    write_atomically(backup.path, data)
    with suppress(OSError):
        for path in (*(old.path for old in surplus([backup, *earlier], now)), *folder.glob(".*.tmp")):
            path.unlink()


def surplus(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """All but the newest few, the last of each hour for a day, of each day for a month, and of each month."""
    periods, spare = set(), []
    for place, backup in enumerate(backups):
        age = now - backup.taken
        period = backup.taken.timetuple()[: 4 if age < timedelta(days=1) else 3 if age < timedelta(days=31) else 2]
        if period in periods and place >= NEWEST_KEPT and not backup.reason:
            spare.append(backup)
        periods.add(period)
    return spare


def _contents(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
