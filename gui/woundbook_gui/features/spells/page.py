"""The Spells tab, for one casting class at a time."""

from PySide6.QtWidgets import QSizePolicy

from woundbook_gui.features.spells.caster_bar import CasterBar
from woundbook_gui.features.spells.ready_spells import ReadyCard
from woundbook_gui.features.spells.slots import SlotTiles
from woundbook_gui.features.spells.spell_list import SpellListCard
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.card import EmptyState
from woundbook_gui.kit.widgets.layouts import add, boxed, column
from woundbook_gui.parts.sheet_parts import SheetPage
from woundbook_gui.session.document import Document
from woundbook_rules.base.text import listed
from woundbook_rules.engine.being import Being


class SpellsPage(SheetPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._class_name = ""
        # Nested while empty, since Qt restyles all that is in a widget each time that it is nested.
        casting, self._none_yet = column(spacing=11), EmptyState("No spells yet")
        self._casting = boxed(casting)
        add(self.body, self._casting, self._none_yet)
        self.bar = CasterBar(document, self._show_class)
        self.slots = SlotTiles(document)
        self.ready = self.card(ReadyCard(document, lambda slot: self.spells.show_slot(slot)))
        self.spells: SpellListCard = self.card(SpellListCard(document))
        for card in (self.ready, self.spells):
            # Under a bar that wraps, the page would otherwise scroll to give the lists the height they would like.
            card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            card.setMinimumHeight(px(340))
        lists = self.beside(self.ready, self.spells, (1, 1))
        add(casting, self.bar, self.slots, (lists, 1))

    def refresh(self, being: Being) -> None:
        casters = being.body.casters
        self._casting.setVisible(bool(casters))
        self._none_yet.setVisible(not casters)
        unfinished = [kind.name for kind, _, _ in being.body.casting_levels.values() if kind.unfinished]
        self._none_yet.advice.set(
            f"Complete {listed(unfinished)} under Rules › Homebrew, and give its spells a day there."
            if unfinished
            else "They come with a higher level in the class."
        )
        if casters:
            caster = next((caster for caster in casters if caster.name == self._class_name), casters[0])
            self.ready.caster = self.spells.caster = caster
            self.bar.show_caster(being, caster)
            self.slots.show_caster(being.id, caster)
            super().refresh(being)

    def _show_class(self, name: str) -> None:
        self._class_name = name
        self.refresh(self.ready.being)
