"""Why a file could not be read or written, in the user's words."""

import errno
import os
import sys
from pathlib import Path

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
_NOT_READY = "its drive is not ready"
_ONLINE_ONLY = "it is kept online only, and OneDrive or another sync program could not fetch it"
_GUARDED = "Windows is guarding its folder; allow Woundbook under Controlled folder access, in Windows Security"
WINDOWS_CAUSES = {
    **dict.fromkeys((21, 1005), _NOT_READY),
    **dict.fromkeys((53, 64, 67, 1231), "its network drive cannot be reached"),
    **dict.fromkeys((362, 388, 389), _ONLINE_ONLY),
    1326: "its network drive wants you to sign in",
}
_NOT_ON_THIS_DISK = 0x1000 | 0x40000 | 0x400000  # FILE_ATTRIBUTE_OFFLINE, RECALL_ON_OPEN and RECALL_ON_DATA_ACCESS


def cause_of(error: OSError, path: Path | None = None) -> str:
    """`path` is what was being read, written or made."""
    cause = WINDOWS_CAUSES.get(getattr(error, "winerror", 0), "")
    if sys.platform == "win32" and path:
        cause = cause or _hidden_cause(error, path)
    return cause or _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).rstrip(".").lower()


def _hidden_cause(error: OSError, path: Path) -> str:
    """Opening a file on Windows gives only the C library's rough code, so the cause is read from the disk."""
    if error.errno == errno.ENOENT and _is_folder(path.parent):
        return _GUARDED
    if error.errno == errno.EACCES and not _is_folder(Path(path.absolute().anchor)):
        return _NOT_READY
    if error.errno == errno.EINVAL and _attributes(path) & _NOT_ON_THIS_DISK:
        return _ONLINE_ONLY
    return ""


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (`Path.is_dir` raises for a drive that is out of reach)


def _attributes(path: Path) -> int:
    try:
        return getattr(path.lstat(), "st_file_attributes", 0)
    except OSError:
        return 0
