"""A screen for machines that have none."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from installers.tools import Failure, require, started


@contextmanager
def virtual_display() -> Iterator[str]:
    """Starts an X server the size of a small laptop's screen, and yields its DISPLAY."""
    require({"Xvfb": "xvfb"})
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with started(command, output=subprocess.PIPE, errors=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        if not number:
            raise Failure("Xvfb did not start.")
        yield f":{number}"
