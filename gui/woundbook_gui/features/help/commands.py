"""The ways into the manual."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.help.topics import part_topic
from woundbook_gui.parts.manual.dialog import show_help
from woundbook_gui.session.document import Document
from woundbook_rules.systems.registry import SYSTEMS


def explain(document: Document, part: QWidget) -> None:
    show_help(*part_topic(part), part)


def system_help(document: Document, parent: QWidget) -> None:
    show_help(SYSTEMS[document.game.system].manual_page, parent=parent)


def shortcuts(document: Document, parent: QWidget) -> None:
    show_help("shortcuts", parent=parent)
