"""The Gear tab: the load, the coins and every item."""

from woundbook_gui.features.gear.possessions import PossessionsCard
from woundbook_gui.features.gear.purse import CoinsCard, LoadCard
from woundbook_gui.kit.widgets.layouts import add
from woundbook_gui.parts.sheet_parts import SheetPage
from woundbook_gui.session.document import Document


class GearPage(SheetPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.load = self.card(LoadCard(document))
        self.coins = self.card(CoinsCard(document))
        self.items = self.card(PossessionsCard(document))
        add(self.body, self.beside(self.load, self.coins, (3, 2)), (self.items, 1))
