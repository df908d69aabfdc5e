"""The base of the cards under the damage panel."""

from collections.abc import Callable

from woundbook_gui.kit.theme import px
from woundbook_gui.parts.sheet_parts import SheetCard
from woundbook_gui.session.document import Document
from woundbook_rules.engine.action import Action


class PlayCard(SheetCard):
    def __init__(self, document: Document, title: str) -> None:
        super().__init__(document, title)
        self.title.setMinimumHeight(px(22))  # level with a neighbour that has buttons beside its title

    def act(self, action: Callable[[int], Action]) -> None:
        """Performs an action for this creature."""
        self.document.perform(action(self.being.id))
