"""A local record of unexpected errors. It is never sent anywhere."""

import sys
from contextlib import suppress
from datetime import datetime

from woundbook_gui import __version__
from woundbook_gui.storage.homes import log_file

MAX_LOG_LETTERS = 200_000


def log_error(error: BaseException) -> None:
    """The oldest entries make room. A log that cannot be written is no reason for a second error."""
    import traceback

    heading = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S}  Woundbook {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    )
    text = f"{read_log()}{heading}\n{''.join(traceback.format_exception(error))}\n"
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
        log_file().write_text(text[-MAX_LOG_LETTERS:], encoding="utf-8", errors="backslashreplace")


def read_log() -> str:
    try:
        return log_file().read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
