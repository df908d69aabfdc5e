"""Any check, and the rarer kinds of harm and help, for the selected creature."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.play.check import CheckDialog
from woundbook_gui.features.play.harm import AbilityDialog, SpecialDamageDialog, TemporaryDialog
from woundbook_gui.session.document import Document


def roll_check(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        CheckDialog(document, being).open()


def special_damage(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        SpecialDamageDialog(document, being).open()


def temporary_points(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        TemporaryDialog(document, being).open()


def ability_damage(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        AbilityDialog(document, being).open()
