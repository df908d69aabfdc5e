"""The ways into the selected creature's levels."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.builder.level_up import EditLevelsDialog, LevelUpDialog
from woundbook_gui.session.document import Document
from woundbook_rules.base.errors import Refusal


def level_up(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        try:
            LevelUpDialog(document, parent, being).open()
        except Refusal as refusal:
            document.tell(refusal)


def edit_levels(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        EditLevelsDialog(document, parent, being).open()
