"""Reading and writing whole files, so that a fault at any moment leaves the old file or the new one."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from woundbook_gui.storage.homes import fingerprint, real_path
from woundbook_rules.base.errors import Refusal

T = TypeVar("T")

# Sync clients and virus scanners hold a file for a moment after it changes.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "it or its folder is protected, or another program is holding it",
    errno.EPERM: "it or its folder is protected",
    errno.EBUSY: "another program is holding it",
    errno.ENOENT: "its folder or drive is not there",
    errno.EIO: "the drive does not answer",
}


class Missing(Refusal):
    """There is no such file."""


def cause_of(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).rstrip(".").lower()


def read_whole(path: Path, limit: int) -> bytes:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise Refusal(f"“{path}” is not a file.")
        if facts.st_size > limit:
            raise Refusal(f"“{path.name}” is larger than {limit // 1_000_000:,} MB, the most that Woundbook opens.")
        return _patiently(path.read_bytes)
    except FileNotFoundError:
        raise Missing(f"There is no file “{path}”.") from None
    except OSError as error:
        raise Refusal(f"“{path.name}” could not be read: {cause_of(error)}.") from error


def write_atomically(path: Path, data: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """Keeps the file's permissions and follows a link. `last_check` may refuse, just before the old file goes."""
    target = real_path(path)
    draft = target.parent / f"{_draft_prefix(target)}{os.urandom(4).hex()}.tmp"

    def swap() -> None:
        last_check()
        draft.replace(target)

    try:
        old = target.stat() if os.path.lexists(target) else None
        if old and not stat.S_ISREG(old.st_mode):
            raise Refusal(f"“{path}” is not a file.")
        if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise Refusal(f"“{path.name}” could not be saved: it is read-only.")
        with draft.open("xb") as file:
            if old:
                _inherit(draft, old)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(swap)
    except OSError as error:
        raise Refusal(f"“{path.name}” could not be saved: {cause_of(error)}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder “{folder}” could not be made: {cause_of(error)}.") from error


def sweep_drafts(path: Path) -> None:
    """Removes what a killed process left beside this file. Only the holder of its lock may."""
    target = real_path(path)
    with suppress(OSError):
        for draft in target.parent.glob(f"{_draft_prefix(target)}*.tmp"):
            draft.unlink()


def _draft_prefix(target: Path) -> str:
    return f".woundbook-{fingerprint(target)}-"


def _inherit(draft: Path, old: os.stat_result) -> None:
    # Some file systems have no owners or modes, and a file there must still save.
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _patiently(attempt: Callable[[], T]) -> T:
    for pause in _PAUSES:
        try:
            return attempt()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY):
                raise
        time.sleep(pause)
    return attempt()


def _sync_folder(folder: Path) -> None:
    """Makes the new name outlast a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
