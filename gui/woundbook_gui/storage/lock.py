"""One writer to a game. The operating system holds the lock, so it ends with its owner, however that ends."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from woundbook_gui.storage.homes import key_of, locks_folder
from woundbook_rules.base.errors import Refusal

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_ATTEMPTS = 5


class InUse(Refusal):
    """Another window or command has the game open."""


class Lock:
    """Where no lock can be had at all, play goes on without: each save still checks that the file is as it was."""

    def __init__(self, game: Path) -> None:
        self._path = locks_folder() / f"{key_of(game)}.lock"
        self._handle: int | None = None
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            for _ in range(_ATTEMPTS):
                self._handle = self._take(game)
                if self._handle is not None:
                    break

    def release(self) -> None:
        if self._handle is None:
            return
        # Windows cannot remove an open file; elsewhere it has to go while the lock is still held.
        if sys.platform == "win32":
            os.close(self._handle)
        with suppress(OSError):
            self._path.unlink()
        if sys.platform != "win32":
            os.close(self._handle)
        self._handle = None

    def _take(self, game: Path) -> int | None:
        """None if the last owner removed the lock file in the meantime."""
        handle = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            if sys.platform == "win32":
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(handle)
            if error.errno in (errno.EAGAIN, errno.EACCES, 0):  # Wine gives no reason.
                raise InUse(f"“{game.name}” is open in another Woundbook window or command.") from None
            raise
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(handle), self._path.stat()):
                return handle
        os.close(handle)
        return None
