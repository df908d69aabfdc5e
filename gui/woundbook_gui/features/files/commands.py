"""The File menu's commands."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from woundbook_gui.kit.widgets.buttons import literal
from woundbook_gui.storage.homes import SUFFIX, games_folder, safe_stem
from woundbook_gui.storage.recent import forget_all

if TYPE_CHECKING:
    from woundbook_gui.features.files.controller import Files

_GAMES = "Woundbook games"


def choose_and_open(files: "Files") -> bool:
    from woundbook_gui.kit.widgets.choosers import open_chooser, wait_for

    paths = wait_for(open_chooser(files.window, "Open a game", _folder(files), f"{_GAMES} (*{SUFFIX});;All files (*)"))
    return bool(paths) and files.open(paths[0])


def save_now(files: "Files") -> None:
    """Every change is saved by itself. This is for the habit, and to try again after a failure."""
    files.autosave.save()


def save_as(files: "Files") -> bool:
    from woundbook_gui.kit.widgets.choosers import save_chooser, wait_for

    suggested = _folder(files) / (safe_stem(files.title) + SUFFIX)
    paths = wait_for(save_chooser(files.window, "Save the game as", suggested, _GAMES))
    return bool(paths) and files.save_as(paths[0])


def restore(files: "Files") -> None:
    from woundbook_gui.features.files.restore import RestoreDialog

    RestoreDialog(files).open()


def show_folder(files: "Files") -> None:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    QDesktopServices.openUrl(QUrl.fromLocalFile(_folder(files)))


class RecentMenu(QMenu):
    """Filled as it opens, so that it says which games are damaged or gone by then."""

    def __init__(self, files: "Files", parent: QWidget) -> None:
        super().__init__("Open &recent", parent)
        self._files = files
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        games = self._files.recent()
        titles = [game.title for game in games]
        for game in games:
            place = f" ({game.path.parent})" if titles.count(game.title) > 1 else ""
            label = f"{game.title}{place}{f' — {game.problem}' if game.problem else ''}"
            self.addAction(literal(label), partial(self._files.open, game.path))
        if games:
            self.addSeparator()
            self.addAction("Clear this list", self._forget)
        else:
            self.addAction("No games yet").setEnabled(False)

    def _forget(self) -> None:
        forget_all()
        self._files.changed.emit()


def _folder(files: "Files") -> Path:
    folders = (files.path.parent if files.path else games_folder(), games_folder())
    return next((folder for folder in folders if os.path.isdir(folder)), Path.home())  # noqa: PTH112 (never raises)
