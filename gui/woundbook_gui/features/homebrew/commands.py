"""The ways in. Each dialog is imported when it is first wanted."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from woundbook_gui.session.document import Document
from woundbook_rules.base.record import replace
from woundbook_rules.model.definitions import Definition, Feat
from woundbook_rules.model.homebrew import Monster
from woundbook_rules.sheet.bare import with_figures

Saved = Callable[[str], object] | None


def new_homebrew(
    document: Document, parent: QWidget, kind: type[Definition], name: str = "", saved: Saved = None
) -> None:
    from woundbook_gui.features.homebrew.editor import EntryDialog

    blank = Feat(name, tags=("general",)) if kind is Feat else kind(name)
    if isinstance(blank, Monster):
        blank = replace(blank, build=with_figures(blank.build, {"level": "1"}))
    EntryDialog(document, parent, blank, saved=saved).open()


def edit_homebrew(document: Document, parent: QWidget, entry: Definition, saved: Saved = None) -> None:
    from woundbook_gui.features.homebrew.editor import EntryDialog

    EntryDialog(document, parent, entry, entry.name, saved).open()
