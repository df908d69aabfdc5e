"""The steps of time that need no question."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.session.document import Document
from woundbook_rules.actions.time import NextRound, Sleep, Wait
from woundbook_rules.base.clock import MINUTE


def next_round(document: Document, parent: QWidget) -> None:
    document.perform(NextRound())


def wait_half_an_hour(document: Document, parent: QWidget) -> None:
    document.perform(Wait(30 * MINUTE))


def sleep(document: Document, parent: QWidget) -> None:
    document.perform(Sleep())
