"""Opening the dialogs, for the selected creature."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.session.document import Document


def hazard(document: Document, parent: QWidget) -> None:
    from woundbook_gui.features.hazards.exposure import HazardDialog

    if being := document.selected:
        HazardDialog(document, being).open()


def save_or_else(document: Document, parent: QWidget) -> None:
    from woundbook_gui.features.hazards.save_or_else import SaveOrElseDialog

    if being := document.selected:
        SaveOrElseDialog(document, being).open()


def tend(document: Document, parent: QWidget) -> None:
    from woundbook_gui.features.hazards.tending import TendDialog

    if being := document.selected:
        TendDialog(document, being).open()
