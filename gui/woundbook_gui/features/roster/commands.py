"""Changes to the selected creature's place in the roster."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.session.document import Document
from woundbook_rules.actions.roster import ChangeSide, MoveCreature, RemoveCreature


def change_sides(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        document.perform(ChangeSide(being.id, "foe" if being.creature.side == "party" else "party"))


def move_up(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        document.perform(MoveCreature(being.id, -1))


def move_down(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        document.perform(MoveCreature(being.id, 1))


def remove_creature(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        document.perform(RemoveCreature(being.id))
