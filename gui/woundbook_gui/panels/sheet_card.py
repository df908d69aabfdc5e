"""The base of the cards under the damage panel."""

from collections.abc import Callable

from woundbook_gui.document import Document
from woundbook_gui.models.keyed import Cell
from woundbook_gui.widgets.card import Card
from woundbook_rules.actions.base import Action
from woundbook_rules.case import Case
from woundbook_rules.sheet.modifiers import Figure
from woundbook_rules.text import signed


class SheetCard(Card):
    def __init__(self, document: Document, title: str) -> None:
        super().__init__(title)
        self.document = document

    def show_case(self, case: Case) -> None:
        raise NotImplementedError

    def act(self, action: Callable[[int], Action]) -> None:
        """Performs an action for the selected creature."""
        if case := self.document.selected:
            self.document.perform(action(case.id))


def bonus_cell(figure: Figure, text: str = "") -> Cell:
    """A bonus to roll with, red while wounds lower it, and starred if it is overridden."""
    shown = (text or signed(figure.total)) + "*" * figure.overridden
    return Cell(shown, "danger" if figure.wound_penalty else "text", bold=True, tip=figure)
