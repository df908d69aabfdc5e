"""What the commands write."""

import json
import re
import sys

from woundbook_gui.storage.error_log import log_error
from woundbook_gui.storage.homes import log_file

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str) -> None:
    print(_harmless(text), flush=True)


def complain(text: str) -> None:
    print(f"woundbook: {_harmless(text)}", file=sys.stderr, flush=True)


def explain(error: Exception) -> str:
    """Logs an unexpected error, and words it for the user."""
    log_error(error)
    return f"Something went wrong in Woundbook ({type(error).__name__}). The details are in “{log_file()}”."


def json_line(value: object) -> str:
    """Pure ASCII, so that it reads the same in whichever code page the other end of a pipe assumes."""
    return json.dumps(value)


def _harmless(text: str) -> str:
    """A name or note from someone else's file must not steer the terminal."""
    return _CONTROLS.sub(lambda control: f"\\x{ord(control[0]):02x}", text)
