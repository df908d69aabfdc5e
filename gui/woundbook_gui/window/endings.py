"""The signals with which a logout, a shutdown or a terminal asks the program to end."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier


def on_request_to_end(owner: QObject, end: Callable[[], None]) -> None:
    """Python runs no handler while Qt sleeps, so a signal wakes the event loop through a pipe.

    `end` then runs between two events, and never in the middle of an action.
    """
    if sys.platform == "win32":
        return
    # One that was ignored from the start, as under nohup, stays ignored.
    asking = [one for one in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT) if signal.getsignal(one) != signal.SIG_IGN]
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in asking:
        signal.signal(number, lambda *_: None)

    def wake() -> None:
        if any(number in asking for number in os.read(reading, 512)):
            end()

    QSocketNotifier(reading, QSocketNotifier.Type.Read, owner).activated.connect(wake)
