"""The list of the game's homebrew, from which entries are made, copied, changed and deleted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.homebrew.commands import edit_homebrew, new_homebrew
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.card import Card, EmptyState
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.layouts import STRETCH, add, row
from woundbook_gui.kit.widgets.menus import MenuItem, pop_up
from woundbook_gui.kit.widgets.picker import Picker
from woundbook_gui.parts.describing import details
from woundbook_gui.parts.picking import NameDialog
from woundbook_gui.session.document import Document
from woundbook_rules.actions.homebrew import DeleteHomebrew
from woundbook_rules.base.errors import Refusal
from woundbook_rules.content.built_in import TABLES, built_in_names
from woundbook_rules.content.library import Library, library_of
from woundbook_rules.content.proofreading import unreadable
from woundbook_rules.model.definitions import Definition

_ADVICE = (
    "Add the races, classes, feats, items, spells, effects, monsters and more of your own table. "
    "They turn up in every list beside the SRD’s, and travel with the game’s file."
)


def _noun(entry: Definition) -> str:
    return TABLES[type(entry)][1]


def _state(entry: Definition) -> Cell:
    if why := unreadable(entry):
        return Cell("Unreadable line", fill="yellow", tip=f"The line is kept, and does nothing. {why}")
    return Cell("Unfinished" * entry.unfinished, fill="yellow")


class HomebrewDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget | None) -> None:
        super().__init__(parent, "Homebrew", size=(940, 580))
        self._document = document
        columns: list[Column[Definition]] = [
            Column("Name", lambda entry: Cell(entry.name, bold=True)),
            Column("Kind", lambda entry: _noun(entry).capitalize()),
            Column("", _state, "pill", name="State"),
            Column("What it is", lambda entry: Cell(text := details(entry), "muted", tip=text), stretch=1),
        ]
        self.picker = Picker("Homebrew", columns, lambda e: (type(e), e.name), lambda e: f"{e.name} {_noun(e)}")
        self.picker.chosen.connect(self._edit)
        self.picker.row_changed.connect(self._enable)
        self._empty = EmptyState("No homebrew yet", _ADVICE)
        self._new = Button("New…", lambda: self._offer_kinds(self._new, self._make))
        self._copy = Button("Copy from the SRD…", lambda: self._offer_kinds(self._copy, self._ask_source))
        self._change, *others = (
            Button("Edit…", self._edit),
            Button("Duplicate…", self._duplicate),
            Button("Delete", self._delete),
        )
        self._for_one = (self._change, *others)
        buttons = row(self._new, self._copy, STRETCH, *self._for_one)
        if "packs" in document.commands:
            buttons.insertWidget(2, Button("Packs…", lambda: document.run("packs", self)))
        add(self.body, buttons, (Card("", (self.picker, 1), (self._empty, 1)), 1))
        self._undo = self.add_button("Undo", document.undo)
        self.add_cancel("Close")
        document.changed.connect(self._refresh)
        self._refresh()
        (self.picker if self.picker.current else self._new).setFocus()

    @property
    def _library(self) -> Library:
        return library_of(self._document.game.homebrew)

    def _refresh(self) -> None:
        entries = [
            entry
            for kind in TABLES
            for entry in sorted(self._library.catalog(kind).own, key=lambda e: e.name.casefold())
        ]
        unfinished = sum(entry.unfinished for entry in entries)
        self.picker.set_rows(sorted(entries, key=lambda entry: not entry.unfinished))
        self.picker.setVisible(bool(entries))
        self._empty.setVisible(not entries)
        self.subtitle.set(f"{unfinished:,} to complete" if unfinished else "")
        self.note.set("", "muted")
        self._undo.hide()
        self._enable()

    def _enable(self) -> None:
        entry = self.picker.current
        self._change.setText("Complete…" if entry and entry.unfinished else "Edit…")
        for button in self._for_one:
            button.setEnabled(entry is not None)

    def _offer_kinds(self, button: Button, then: Callable[[type[Definition]], object]) -> None:
        pop_up(button, [MenuItem(noun.capitalize(), partial(then, kind)) for kind, (_, noun) in TABLES.items()])

    def _go_to(self, kind: type[Definition], name: str) -> None:
        self.picker.search.clear()
        self.picker.table.go_to((kind, name))

    def _make(self, kind: type[Definition]) -> None:
        new_homebrew(self._document, self, kind, saved=partial(self._go_to, kind))

    def _ask_source(self, kind: type[Definition]) -> None:
        catalog, sources = self._library.catalog(kind), list[str]()
        names = [name for name in sorted(built_in_names(kind)) if not catalog.is_homebrew(name)]
        dialog = NameDialog(self, f"Copy which {catalog.noun}?", "Names", names, sources.append)
        dialog.accepted.connect(lambda: self._open_copy(catalog.require(sources[0]), sources[0]))
        dialog.open()

    def _open_copy(self, source: Definition, name: str) -> None:
        from woundbook_gui.features.homebrew.editor import EntryDialog, copy_of

        EntryDialog(self._document, self, copy_of(source, name), saved=partial(self._go_to, type(source))).open()

    def _duplicate(self) -> None:
        if entry := self.picker.current:
            self._open_copy(entry, f"{entry.name} 2")

    def _edit(self, _: object = None) -> None:
        if entry := self.picker.current:
            edit_homebrew(self._document, self, entry, partial(self._go_to, type(entry)))

    def _delete(self) -> None:
        if entry := self.picker.current:
            try:
                self._document.submit(DeleteHomebrew(type(entry), entry.name))
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self.note.set(f"{entry.name} is deleted.")
                self._undo.show()
