"""A plain file for text that was being typed, and had no place in a game when the window or the game went."""

import os
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QWidget

from woundbook_gui.storage.atomic import make_folder
from woundbook_gui.storage.causes import cause_of
from woundbook_gui.storage.homes import home
from woundbook_rules.base.errors import Refusal

_MOST_SHOWN = 1_000_000


def unfinished_file() -> Path:
    return home() / "unfinished.txt"


def add_unfinished(game: str, text: str) -> None:
    path = unfinished_file()
    make_folder(path.parent)
    try:
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M} · {game}\n{text}\n\n")
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise Refusal(f"“{path.name}” could not be saved: {cause_of(error, path)}.") from error


def show_unfinished(parent: QWidget) -> None:
    from woundbook_gui.features.files.log_view import show_file

    path = unfinished_file()
    try:
        text = path.read_text(encoding="utf-8", errors="replace")[-_MOST_SHOWN:].rstrip()
    except FileNotFoundError:
        text = "Nothing has been left unfinished."
    except OSError as error:
        raise Refusal(f"“{path.name}” could not be read: {cause_of(error, path)}.") from error
    show_file(parent, "Unfinished text", path, text, "The newest is last. Copy what you need.")
