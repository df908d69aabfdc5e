"""Which game the window has open, and what the user should know about its file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from woundbook_gui.features.files.autosave import Autosave
from woundbook_gui.features.files.notice import FileNotice, Remedy, spell_date
from woundbook_gui.session.document import Document
from woundbook_gui.storage import backups, recent
from woundbook_gui.storage.atomic import Missing
from woundbook_gui.storage.causes import cause_of
from woundbook_gui.storage.error_log import log_error
from woundbook_gui.storage.homes import PACK_SUFFIX, backups_folder, real_path
from woundbook_gui.storage.lock import InUse
from woundbook_gui.storage.store import ChangedOutside, GameStore, Vanished, read_game
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import listed
from woundbook_rules.formats.game_file import Damaged, decode
from woundbook_rules.formats.newer import newer_notes
from woundbook_rules.model.game import Game
from woundbook_rules.play.history import History
from woundbook_rules.systems.registry import new_game


class Files(QObject):
    """`changed` covers the path, the state of saving and the notice. `opened` says that another game was loaded."""

    changed = Signal()
    opened = Signal()
    leaving = Signal()  # the last chance to put what is being typed into this game

    def __init__(self, document: Document, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.document = document
        self.autosave = Autosave(document, self)
        self._notice: FileNotice | None = None
        self._failing = False
        self._backup_problem = ""
        self.autosave.changed.connect(self._follow_saving)
        self.autosave.full.connect(self._offer_room)
        cast(QGuiApplication, QGuiApplication.instance()).focusWindowChanged.connect(self._on_return)

    @property
    def path(self) -> Path | None:
        return self.autosave.path

    @property
    def title(self) -> str:
        return self.path.stem if self.path else "New game"

    @property
    def notice(self) -> FileNotice | None:
        """What went wrong just now, or else the failed save."""
        failure = self.autosave.failure
        return self._notice or (self._save_notice(failure) if failure else None)

    def recent(self) -> list[recent.Recent]:
        return [recent.examine(path) for path in recent.recent_paths()]

    def start(self, path: Path | None) -> bool:
        """Opens that file, or else the last game. Says whether a game is now open."""
        if path is not None:
            opened = self.open(path)
            if path.suffix.lower() != PACK_SUFFIX:
                return opened
        last = recent.recent_paths()[:1]
        try:
            if last and self.open(last[0]):
                return True
        except OSError as error:
            self.tell(FileNotice(f"“{last[0].name}” could not be read: {cause_of(error, last[0])}."))
        if self._notice and (damaged := [game.path.name for game in self.recent()[1:] if game.problem == "damaged"]):
            names = listed(f"“{name}”" for name in damaged)
            self.tell(
                self._notice._replace(text=f"{self._notice.text} Damaged among your other recent games: {names}.")
            )
        return False

    def new(self, game: Game | None = None) -> bool:
        """Its file is made at the first change, or at once if it already holds someone."""
        history = History(game or new_game())
        return self._adopt(history, "", save=bool(history.game.creatures))

    def open(self, path: Path) -> bool:
        if path.suffix.lower() == PACK_SUFFIX:
            QTimer.singleShot(0, self, partial(self.document.run, "packs", self.window, path))
            return False
        if real_path(path).is_relative_to(real_path(backups_folder())):
            return self.open_file_as_copy(path, f"{backups.title_of(real_path(path).parent)} restored")
        if not self.autosave.holds(path):
            try:
                store = GameStore.open(path)
            except Refusal as error:
                self.tell(self._open_notice(path, error))
                return False
            if not self._may_leave():
                store.close()
                return False
            self.autosave.load(store, store.history)
            recent.remember(store.path)
        self._show_game()
        return True

    def open_copy(self, data: bytes, title: str) -> bool:
        """The copy is saved among the user's games, under a name like `title`."""
        contents = decode(data)
        return self._adopt(History(contents.game, contents.journal), title, save=True)

    def open_file_as_copy(self, path: Path, title: str) -> bool:
        try:
            history = read_game(path)
        except Refusal as error:
            self.tell(FileNotice(str(error)))
            return False
        return self._adopt(history, title, save=True)

    def save_as(self, path: Path) -> bool:
        return self._attempt(partial(self.autosave.save_as, path))

    def close(self) -> bool:
        """False if the user would rather stay, having been told that the game is not saved."""
        if not self._may_leave():
            return False
        self.autosave.release()
        return True

    def secure(self) -> None:
        """For when nobody can be asked, as at logout: saves the game, or else sets it aside as a backup."""
        self.leaving.emit()
        if not self.autosave.wait():
            self.autosave.save()  # the fault may have passed
        if not self.autosave.wait():
            try:
                self.autosave.set_aside()
            except Refusal as error:
                log_error(error)

    def tell(self, notice: FileNotice | None) -> None:
        self._notice = notice
        self.changed.emit()

    def _on_return(self) -> None:
        if self.window.isActiveWindow():
            self.autosave.look_for_outside_change()

    def _follow_saving(self) -> None:
        """A save that starts to fail pushes aside whatever else was being said."""
        was_failing, self._failing = self._failing, self.autosave.failure is not None
        notice = None if self._failing and not was_failing else self._notice
        # Failing backups are told once, and again if they fail anew. The notice of a failed save tells of them itself.
        told, self._backup_problem = self._backup_problem, "" if self._failing else self.autosave.backup_problem
        if self._backup_problem and self._backup_problem != told:
            notice = FileNotice(self._backup_problem)
        elif not self._backup_problem and notice == FileNotice(told):
            notice = None
        self.tell(notice)

    def _offer_room(self, refusal: str) -> None:
        move = Remedy("Move the old journal out", partial(self._attempt, self.autosave.move_journal_out))
        self.tell(FileNotice(f"{refusal} It goes to a file beside the game, and Undo starts afresh.", (move,)))

    def _adopt(self, history: History, name: str, *, save: bool) -> bool:
        if not self._may_leave():
            return False
        self.autosave.load(None, history, name)
        if save:
            self.autosave.save()
        self._show_game()
        return True

    def _show_game(self) -> None:
        self._tell_only_of_backups()
        if notes := newer_notes(self.document.game.homebrew):
            self.tell(FileNotice(notes[0] + " Rules › Packs lists the others." * (len(notes) > 1)))
        self.opened.emit()

    def _may_leave(self) -> bool:
        self.leaving.emit()
        if self.autosave.wait():
            return True
        from woundbook_gui.features.files.leaving import ask_about_unsaved

        return ask_about_unsaved(self)

    def _attempt(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except Refusal as error:
            self.tell(FileNotice(str(error)))
            return False
        self._tell_only_of_backups()
        return True

    def _tell_only_of_backups(self) -> None:
        self.tell(FileNotice(self._backup_problem) if self._backup_problem else None)

    def _open_notice(self, path: Path, error: Refusal) -> FileNotice:
        again = Remedy("Try again", partial(self.open, path))
        if isinstance(error, InUse):
            copy = Remedy("Open a copy", partial(self.open_file_as_copy, path, f"{path.stem} copy"))
            return FileNotice(str(error), (copy, again))
        text = f"{error} It has been left as it is." if isinstance(error, Damaged) else str(error)
        if isinstance(error, Damaged | Missing) and (backup := backups.newest_good(path)):
            label = f"Open the backup of {spell_date(backup.taken)}"
            return FileNotice(text, (Remedy(label, partial(self.open, backup.path)), again))
        return FileNotice(text, (again,))

    def _save_notice(self, failure: Refusal) -> FileNotice:
        from woundbook_gui.features.files import commands

        backups_fail = f" {self.autosave.backup_problem}".rstrip()
        retry = Remedy("Retry", self.autosave.save)
        elsewhere = Remedy("Save As…", partial(commands.save_as, self))
        if self.path and isinstance(failure, ChangedOutside):
            theirs = Remedy("Load the file’s version", partial(self._attempt, self.autosave.reload))
            mine = Remedy("Keep mine", partial(self.save_as, self.path))
            text = f"{failure} Saving waits for your choice, and the other version is kept as a backup."
            if backups_fail:
                text = f"{failure} Saving waits for your choice.{backups_fail}"
            return FileNotice(text, (theirs, mine, elsewhere), urgent=True)
        text = f"{failure} The game is still here, in this window.{backups_fail}"
        if self.path and isinstance(failure, Vanished):
            again = Remedy("Save it there again", partial(self.save_as, self.path))
            return FileNotice(text, (retry, again, elsewhere), urgent=True)
        return FileNotice(text, (retry, elsewhere, Remedy("Backups…", partial(commands.restore, self))), urgent=True)
