"""The cards and pages that show the selected creature, and how a figure looks on them."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QTableView, QWidget

from woundbook_gui.kit.models import Cell
from woundbook_gui.kit.theme import Tone, px
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.layouts import Item, add, arrange, enclosing, row
from woundbook_gui.kit.widgets.settling import held
from woundbook_gui.parts.page import Page
from woundbook_gui.session.document import Document
from woundbook_rules.engine.being import Being
from woundbook_rules.sheet.figure import Figure

BY_HAND = "by hand"
_SIDE_BY_SIDE_FROM = 730


class SheetCard(Card):
    """A card about the selected creature, which is its `being` from the first refresh on."""

    being: Being

    def __init__(self, document: Document, title: str) -> None:
        super().__init__(title)
        self.document = document

    def fill(self, *items: Item) -> None:
        """For contents that take all the height that the card is given."""
        self.body.setAlignment(Qt.AlignmentFlag(0))
        add(self.body, *items)

    def refresh(self, being: Being) -> None:
        raise NotImplementedError


SomeCard = TypeVar("SomeCard", bound=SheetCard)


class SheetPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._cards: list[SheetCard] = []
        self._pairs: list[tuple[QBoxLayout, tuple[int, int]]] = []
        self._shown: int | None = None

    def card(self, card: SomeCard) -> SomeCard:
        """Keeps it up to date."""
        self._cards.append(card)
        return card

    def beside(self, left: QWidget | QLayout, right: QWidget | QLayout, shares: tuple[int, int]) -> QBoxLayout:
        """Side by side, or one above the other when the page is narrow."""
        pair = row((left, shares[0]), (right, shares[1]), spacing=11)
        self._pairs.append((pair, shares))
        return pair

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return least.boundedTo(QSize(px(_SIDE_BY_SIDE_FROM) - 1, least.height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= px(_SIDE_BY_SIDE_FROM)
        for pair, shares in self._pairs:
            arrange(pair, side_by_side=wide)
            for place, share in enumerate(shares):
                pair.setStretch(place, share * wide)

    def refresh(self, being: Being) -> None:
        if being.id != self._shown:
            self._shown = being.id
            self._drop_editor()
        for card in self._cards:
            card.being = being
            with held(card):
                card.refresh(being)

    def _drop_editor(self) -> None:
        """A figure half typed for one creature must not land on the next."""
        table = enclosing(self.focusWidget(), QTableView)
        if table and table.state() == QTableView.State.EditingState:
            table.reset()


def figure_tone(figure: Figure) -> Tone:
    return "danger" if figure.wound_penalty else "warning" if figure.overridden else "text"


def figure_cell(figure: Figure, text: str, note: str = "") -> Cell:
    return Cell(text, figure_tone(figure), bold=True, note=BY_HAND if figure.overridden else note, tip=figure)
