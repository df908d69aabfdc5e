"""The ways into the manual."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.help.topics import part_topic
from woundbook_gui.parts.manual.dialog import show_help
from woundbook_gui.session.document import Document
from woundbook_gui.systems.topics import state_topic
from woundbook_rules.systems.registry import system_for


def explain(document: Document, part: QWidget) -> None:
    show_help(*part_topic(part), part)


def explain_state(document: Document, parent: QWidget) -> None:
    if being := document.selected:
        show_help(*state_topic(being), parent)


def system_help(document: Document, parent: QWidget) -> None:
    show_help(system_for(document.game).manual_page, parent=parent)


def shortcuts(document: Document, parent: QWidget) -> None:
    show_help("shortcuts", parent=parent)
