"""The Play tab: the damage panel of the game's system, the figures that are rolled, and cards for the rest."""

from typing import Literal

from woundbook_gui.document import Document
from woundbook_gui.panels.base import DamagePanel
from woundbook_gui.widgets.layouts import STRETCH, add
from woundbook_gui.widgets.page import Page
from woundbook_rules.case import Case


class PlayPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.panel: DamagePanel | None = None
        add(self.body, STRETCH)

    def refresh(self, case: Case) -> None:
        if self.panel is None:
            self.panel = _panel_kind(case.game.system)(self.document, case)
            self.body.insertWidget(0, self.panel)
        self.panel.show_case(case)

    def focus_entry(self, what: Literal["damage", "heal"]) -> None:
        if self.panel:
            self.panel.entry.focus_amount(what)


def _panel_kind(system: str) -> type[DamagePanel]:
    if system == "levels":
        from woundbook_gui.panels.levels import LevelsPanel

        return LevelsPanel
    if system == "wounds":
        from woundbook_gui.panels.wounds import WoundsPanel

        return WoundsPanel
    if system == "save":
        from woundbook_gui.panels.save import SavePanel

        return SavePanel
    from woundbook_gui.panels.hit_points import HitPointsPanel

    return HitPointsPanel
