"""Unexpected errors: logged, and told to the user in plain words."""

import sys
import time
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from woundbook_gui.storage.error_log import log_error
from woundbook_rules.base.errors import Refusal

# An error in painting comes again as soon as its message is closed, and would lock the user out.
_QUIET_SECONDS = 1.0
_APOLOGY = (
    "That did not work, because of an error in Woundbook. No action is ever half applied, so your game is safe, "
    "and the journal shows the last thing that was done. The details are in the error log."
)


class _Reporter(QObject):
    _failed = Signal(str, str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._quiet_until = 0.0
        self._failed.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            self._window.close()
            return
        if not isinstance(error, Refusal):
            log_error(error)
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = float("inf")
            self._failed.emit(
                *(("Not done", str(error)) if isinstance(error, Refusal) else ("Something went wrong", ""))
            )

    def _tell(self, title: str, refusal: str) -> None:
        from woundbook_gui.features.files.log_view import show_log
        from woundbook_gui.kit.widgets.dialog import Message

        parent = QApplication.activeModalWidget() or self._window
        log = [] if refusal else [("Show the log", lambda: show_log(parent))]
        message = Message(parent, title, refusal or _APOLOGY, *log, ("OK", None))
        message.destroyed.connect(self._listen_again)
        message.open()

    def _listen_again(self) -> None:
        self._quiet_until = time.monotonic() + _QUIET_SECONDS


def install_error_hook(window: QWidget) -> None:
    """Qt hands whatever a slot or event handler raises to `sys.excepthook`, and carries on."""
    previous, sys.excepthook = sys.excepthook, _Reporter(window).report
    window.destroyed.connect(lambda: setattr(sys, "excepthook", previous))
