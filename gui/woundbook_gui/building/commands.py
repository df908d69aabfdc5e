"""The ways in. Each dialog is imported when it is first wanted."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.document import Document
from woundbook_rules.base.errors import Refusal


def new_character(document: Document, parent: QWidget, name: str = "") -> None:
    from woundbook_gui.building.new_character import NewCharacterDialog

    NewCharacterDialog(document, parent, name).open()


def level_up(document: Document, parent: QWidget) -> None:
    from woundbook_gui.building.level_up import LevelUpDialog

    if being := document.selected:
        try:
            LevelUpDialog(document, parent, being).open()
        except Refusal as refusal:
            document.tell(refusal)


def edit_levels(document: Document, parent: QWidget) -> None:
    from woundbook_gui.building.level_up import EditLevelsDialog

    if being := document.selected:
        EditLevelsDialog(document, parent, being).open()
