"""The Play tab: the damage panel of the game's system, the figures that are rolled, and cards for the rest."""

from typing import Literal

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from woundbook_gui.features.play.attacks import AttacksCard
from woundbook_gui.features.play.effects import EffectsCard
from woundbook_gui.features.play.figures import FigureRow
from woundbook_gui.features.play.skills import SkillsCard
from woundbook_gui.features.play.traits import SpecialCard, TraitChips
from woundbook_gui.features.play.uses import UsesCard
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.layouts import STRETCH, add, arrange, column, row
from woundbook_gui.kit.widgets.settling import held
from woundbook_gui.parts.sheet_parts import SheetCard, SheetPage
from woundbook_gui.session.document import Document
from woundbook_gui.systems.common.panel import DamagePanel
from woundbook_gui.systems.registry import panel_kind
from woundbook_rules.engine.being import Being
from woundbook_rules.forecast.question import has_outlook

_TWO_COLUMNS_FROM = 700


class PlayPage(SheetPage):
    """To add a card, put it in `left` or `right`."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.figures = FigureRow(document)
        self.attacks, self.uses = AttacksCard(document), UsesCard(document)
        self.skills, self.effects = SkillsCard(document), EffectsCard(document)
        self.traits, self.special = TraitChips(), SpecialCard(document)
        left: list[SheetCard] = [self.attacks]
        right: list[SheetCard] = [self.uses, self.special, self.effects, self.skills]
        self._left, self._right = (column(*map(self.card, cards), STRETCH, spacing=11) for cards in (left, right))
        self._columns = row((self._left, 1), (self._right, 1), spacing=11)
        self._forecast: QWidget | None = None
        self.panel: DamagePanel | None = None
        add(self.body, self.figures, self.traits, self._columns, STRETCH)

    def refresh(self, being: Being) -> None:
        super().refresh(being)
        panel = self._panel_for(being)
        with held(panel):
            panel.show_being(being)
        self.figures.show_being(being)
        self.traits.show_being(being)
        self._place_forecast(being)

    def focus_entry(self, what: Literal["damage", "heal"]) -> None:
        if self.panel:
            self.panel.entry.focus_amount(what)

    def minimumSizeHint(self) -> QSize:
        """Narrower than its two columns, which stack when room is short."""
        return QSize(px(300), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= px(_TWO_COLUMNS_FROM)
        for layout in (self._columns, self.figures.halves):
            arrange(layout, side_by_side=wide)
        for place in range(self._columns.count()):
            self._columns.setStretch(place, wide)

    def _panel_for(self, being: Being) -> DamagePanel:
        kind = panel_kind(being.system)
        if self.panel is None or self.panel.system is not being.system:
            if self.panel:
                self.panel.hide()
                self.panel.deleteLater()
            self.panel = kind(self.document, being)
            self.body.insertWidget(0, self.panel)
            self.panel.show()
        return self.panel

    def _place_forecast(self, being: Being) -> None:
        """First while time will bring something; after the rolls while it is only a matter of rest."""
        if self._forecast is None:
            if not has_outlook(being):
                return
            from woundbook_gui.parts.forecast.card import ForecastCard

            self._forecast = ForecastCard(self.document)
        layout, place = (self._right, 0) if being.standing.coming else (self._left, 1)
        if layout.indexOf(self._forecast) < 0:
            for side in (self._left, self._right):
                side.removeWidget(self._forecast)
            layout.insertWidget(place, self._forecast)
