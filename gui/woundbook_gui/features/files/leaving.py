"""The question asked before a game that could not be saved is closed."""

from functools import partial
from typing import TYPE_CHECKING

from woundbook_gui.features.files.commands import save_as
from woundbook_gui.kit.widgets.dialog import Message
from woundbook_gui.storage.error_log import log_error
from woundbook_rules.base.errors import Refusal

if TYPE_CHECKING:
    from woundbook_gui.features.files.controller import Files

_CHOICES = _LEAVE, _STAY, _RETRY, _SAVE_AS = "Leave without saving", "Keep playing", "Retry", "Save As…"


def ask_about_unsaved(files: "Files") -> bool:
    """True once the game is saved, or the user has chosen to leave it. The fault may have passed, so it tries first."""
    autosave = files.autosave
    while True:
        autosave.save()
        if autosave.wait():
            return True
        choice = _ask(files)
        if choice == _STAY:
            return False
        if choice == _SAVE_AS and save_as(files):
            return True
        if choice == _LEAVE:
            try:
                autosave.set_aside()
            except Refusal as error:
                log_error(error)
            return True


def _ask(files: "Files") -> str:
    chosen = [_STAY]
    buttons = ((label, partial(chosen.append, label)) for label in _CHOICES)
    Message(files.window, "Your latest changes are not saved", str(files.autosave.failure), *buttons).exec()
    return chosen[-1]
