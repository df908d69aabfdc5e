"""The preview of an import. Nothing is added until its button is pressed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from woundbook_gui.features.importing.drops import Drops, offered
from woundbook_gui.features.importing.preview import ImportPreview
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.card import Card, EmptyState
from woundbook_gui.kit.widgets.choosers import open_chooser, wait_for
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import add, column, row, scrolling
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.session.document import Document
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.building.arrival import Arrival, Reading
from woundbook_rules.building.merging import merged
from woundbook_rules.model.creature import Side

_TYPING_PAUSE_MS = 250
_MOST_PROBLEMS = 4
_NOTE = "Nothing is added until you import. One Undo takes it all back."
_ADVICE = (
    "Paste a stat block in the table, one-paragraph or late 3.5 style, or open a PCGen character.\n"
    "You will see here what was understood, and what was not."
)
_SIDES: dict[str, Side] = {"Party": "party", "Foe": "foe"}
_SOURCES = "Characters and stat blocks (*.pcg *.txt *.md *.htm *.html *.woundbook);;All files (*)"


class Found(NamedTuple):
    """A row of the list. `key` stays the same while the text is edited."""

    key: tuple[str, int]
    arrival: Arrival


class SourceText(TextBox):
    """Hands on the files that are pasted or dropped on it, and text too long to show."""

    def __init__(self, take: Callable[[str, Sequence[Path]], object]) -> None:
        super().__init__("Text to import", "Paste one stat block or many here, or drop files.")
        self._take = take

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._take(*offered(source))


class ImportDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget | None) -> None:
        super().__init__(parent, "Import", "stat blocks, PCGen characters and Woundbook files", _NOTE, (1120, 660))
        self._document = document
        self._from_files = self._from_text = Reading()
        self._paths: list[Path] = []
        self._left_out: set[tuple[str, int]] = set()
        self._sides: dict[tuple[str, int], Side] = {}
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._read_text)
        self.text = SourceText(self.take)
        self.text.textChanged.connect(self._pause.start)
        source = Card("Text", (self.text, 1))
        source.header.addWidget(Button("Open files…", self._choose_files, "small"))
        self.table: TableView[Found] = TableView(
            "Creatures found", self._columns(), lambda found: found.key, selectable=True
        )
        self.table.row_changed.connect(self._show_current)
        self.problems = Paragraph(tone="danger")
        self._list = Card("Found", self.problems, (self.table, 1))
        self.preview = ImportPreview()
        self._scroll = scrolling(self.preview)
        self._empty = EmptyState("Nothing to import yet")
        add(
            self.body,
            (row((column((source, 1), (self._list, 1)), 2), (self._scroll, 3), (self._empty, 3), spacing=14), 1),
        )
        self.add_cancel()
        self.button = self.add_button("Import", self._import, primary=True)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.button.click)
        Drops(self, self.take)
        self._refresh()
        self.text.setFocus()

    def take(self, text: str, paths: Sequence[Path]) -> None:
        """Adds pasted, dropped or opened sources to those already here."""
        from woundbook_gui.features.importing.source_files import read_files
        from woundbook_rules.formats.sources import check_length

        if fresh := [path for path in paths if path not in self._paths]:
            self._paths += fresh
            more, known = read_files(fresh, self._document.game.homebrew), self._from_files
            self._from_files = Reading(known.arrivals + more.arrivals, known.problems + more.problems)
        try:
            check_length(self.text.document().characterCount() - 1 + len(text))
        except Refusal as refusal:
            self.refuse(f"The text was not taken. {refusal}")
            return
        was_empty = self.text.document().isEmpty()
        self.text.insertPlainText(text)
        if was_empty:
            self.text.verticalScrollBar().setValue(0)
        self._read_text()
        (self.button if self.button.isEnabled() and was_empty else self.text).setFocus()

    def _choose_files(self) -> None:
        if paths := wait_for(open_chooser(self, "Import files", "", _SOURCES, many=True)):
            self.take("", paths)

    def _read_text(self) -> None:
        from woundbook_rules.formats.sources import read_text

        self._pause.stop()
        text = self.text.toPlainText()
        try:
            self._from_text = read_text(text, self._document.game.homebrew) if text.strip() else Reading()
        except Refusal as refusal:
            self._from_text = Reading(problems=(f"The text was not read. {refusal}",))
        self._refresh()

    def _found(self) -> list[Found]:
        readings = {"file": self._from_files, "text": self._from_text}
        return [
            Found((source, place), replace(arrival, side=self._sides.get((source, place), arrival.side)))
            for source, reading in readings.items()
            for place, arrival in enumerate(reading.arrivals)
        ]

    def _chosen(self) -> tuple[Arrival, ...]:
        return tuple(found.arrival for found in self._found() if found.key not in self._left_out)

    def _columns(self) -> list[Column[Found]]:
        return [
            Column(
                "", lambda found: Cell(checked=found.key not in self._left_out), "check", self._toggle, name="Import"
            ),
            Column("Name", lambda found: Cell(found.arrival.name, bold=True), stretch=1),
            Column("Read", _state),
            Column("Side", _side, "choice", edit=self._set_side, choices=lambda _: list(_SIDES)),
        ]

    def _toggle(self, found: Found) -> None:
        self._left_out ^= {found.key}
        self._refresh()

    def _set_side(self, found: Found, side: str) -> None:
        self._sides[found.key] = _SIDES[side]
        self._refresh()

    def _refresh(self) -> None:
        found, problems = self._found(), list(self._from_files.problems + self._from_text.problems)
        if len(problems) > _MOST_PROBLEMS:
            problems[_MOST_PROBLEMS - 1 :] = [f"{len(problems) - _MOST_PROBLEMS + 1} more were not read."]
        self.problems.set("\n".join(problems))
        self.problems.setVisible(bool(problems))
        self.table.set_rows(found)
        self._list.setVisible(bool(found))
        self._empty.advice.set("\n".join(problems) or _ADVICE, "danger" if problems else "muted")
        if found and self.table.current is None:
            self.table.go_to(found[0].key)
        count = len(self._chosen())
        self.button.setText(f"Import {counted(count, 'creature')}" if count > 1 else "Import")
        self.button.setEnabled(bool(count))
        self.note.set(_NOTE, "muted")
        self._show_current()

    def _show_current(self) -> None:
        current = self.table.current
        if current:
            homebrew, (arrival,), clashes = merged(self._document.game, [current.arrival])
            self.preview.show_arrival(arrival, homebrew, clashes)
        self._empty.setVisible(current is None)
        self._scroll.setVisible(current is not None)

    def _import(self) -> None:
        if self._pause.isActive():
            self._read_text()
        if arrivals := self._chosen():
            self._document.submit(Import(arrivals), done=lambda _: self.accept(), warn=False)


def _state(found: Found) -> Cell:
    count = len(found.arrival.remarks)
    return Cell(counted(count, "remark"), "warning") if count else Cell("in full", "good")


def _side(found: Found) -> str:
    return found.arrival.side.capitalize()
