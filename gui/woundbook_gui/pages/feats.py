"""The Feats tab: feats, racial and class features, and uses a day."""

from woundbook_gui.document import Document
from woundbook_gui.sheet.feats import FeatsCard, FeaturesCard, UsesCard
from woundbook_gui.widgets.layouts import STRETCH, add
from woundbook_gui.widgets.sheet_parts import SheetPage


class FeatsPage(SheetPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.feats = self.card(FeatsCard(document))
        self.features = self.card(FeaturesCard(document))
        self.uses = self.card(UsesCard(document))
        add(self.body, self.feats, self.features, self.uses, STRETCH)
