"""Keeps whatever is being typed when the game or the window goes: in the game if it can, and else in a file."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from woundbook_gui.features.files.notice import FileNotice, Remedy
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.kit.widgets.unsaved import unsaved
from woundbook_gui.session.preferences import recall, remember
from woundbook_rules.actions.notes import Note
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_TEXT

if TYPE_CHECKING:
    from woundbook_gui.parts.drafts import TextDraft
    from woundbook_gui.window.main_window import MainWindow

_UNREAD = "unfinished/unread"


class Keeper(QObject):
    """Make it before any page, so that it hears of another game while the pages still have the last one's text."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._kept: set[str] = set()
        self._game = window.files.title
        window.files.leaving.connect(self._store_drafts)
        window.files.opened.connect(self._note_game)
        window.document.loaded.connect(self._rescue_drafts)
        # Windows ends a session with this alone: the window is never closed.
        cast(QGuiApplication, QGuiApplication.instance()).commitDataRequest.connect(self.secure)

    def secure(self) -> None:
        """Puts everything on the disk, with no question. The window can carry on, since a logout can be called off."""
        self.keep_all()
        self._window.files.secure()

    def keep_all(self) -> None:
        self._store_drafts()
        self._set_aside([*self._left_in_drafts(), *self._left_on_screen()])

    def mention_unfinished(self) -> None:
        """Once, and not in place of a problem with a file."""
        files = self._window.files
        if files.notice is None and recall(_UNREAD, False):
            remember(_UNREAD, False)
            text = "Some text that you were typing is not in the game. It is kept under File › Unfinished text."
            files.tell(FileNotice(text, (Remedy("Show it", self.show_unfinished),)))

    def show_unfinished(self) -> None:
        from woundbook_gui.features.files.unfinished import show_unfinished

        show_unfinished(self._window)

    def _note_game(self) -> None:
        self._game = self._window.files.title

    def _drafts(self) -> list["TextDraft"]:
        if not (boxes := unsaved.within(self._window)):
            return []
        from woundbook_gui.parts.drafts import TextDraft

        return [draft for box in boxes for draft in box.findChildren(TextDraft)]

    def _store_drafts(self) -> None:
        self._note_game()
        self._window.commit_typing()
        for draft in self._drafts():
            draft.store()
        self._window.desk.journal.finish_note()

    def _rescue_drafts(self) -> None:
        self._set_aside(self._left_in_drafts())
        QTimer.singleShot(0, self, self.mention_unfinished)

    def _left_in_drafts(self) -> Iterator[str]:
        for draft in self._drafts():
            yield from map(partial(_line, draft.box), draft.left_over())

    def _left_on_screen(self) -> Iterator[str]:
        from woundbook_gui.kit.widgets.long_dialog import LongDialog

        if (note := self._window.desk.journal.note).text().strip():
            yield _line(note, note.text())
        boxes: list[Field | TextBox] = [*self._window.findChildren(Field), *self._window.findChildren(TextBox)]
        at_work = [one for one in self._window.findChildren(LongDialog) if one.isVisible() and one.has_work()]
        for box in boxes:
            # A long dialog takes text in as it goes, so there an untouched field may hold the user's words too.
            wanted = box.text().strip() if box.window() in at_work else box.has_typing()
            if wanted and not box.tended and (box.window() is self._window or box.window().isVisible()):
                yield _line(box, box.text())
        for dialog in at_work:
            yield from (_line(table, text) for table, text in dialog.short_lists())

    def _set_aside(self, lines: Iterable[str]) -> None:
        if not (fresh := [line for line in lines if line not in self._kept]):
            return
        from woundbook_gui.features.files.unfinished import add_unfinished

        text = "\n".join(fresh)
        try:
            add_unfinished(self._game, text)
            remember(_UNREAD, True)
        except Refusal:  # the game's own folder may still take it
            text = f"Left unfinished. {text}"
            for at in range(0, len(text), MAX_TEXT):
                self._window.document.perform(Note(text[at : at + MAX_TEXT]))
        self._kept.update(fresh)


def _line(control: QWidget, text: str) -> str:
    dialog = f"{control.window().windowTitle()} › " if isinstance(control.window(), QDialog) else ""
    return f"{dialog}{control.accessibleName()}: {text}"
