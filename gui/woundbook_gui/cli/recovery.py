"""Pointing the way from a damaged file to its backup."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from woundbook_gui.storage.backups import newest_good
from woundbook_rules.formats.game_file import Damaged


@contextmanager
def offering_backup(path: Path) -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        if backup := newest_good(path):
            raise Damaged(f"{error} Its newest good backup is “{backup.path}”.") from None
        raise
