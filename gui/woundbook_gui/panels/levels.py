"""The panel of Damage Levels."""

from woundbook_gui.document import Document
from woundbook_gui.panels.base import DamagePanel
from woundbook_gui.panels.foresight import Foresight
from woundbook_gui.panels.gauge import LevelGauge
from woundbook_rules.engine.case import Case
from woundbook_rules.systems.levels.gauge import daily_healing, gauge_of
from woundbook_rules.systems.levels.subdual import tolerance


class LevelsPanel(DamagePanel):
    def __init__(self, document: Document, case: Case) -> None:
        super().__init__(document, case)
        self.gauge = LevelGauge(gauge_of(case))
        self.picture.addWidget(self.gauge)

    def draw(self, case: Case, foresight: Foresight | None) -> None:
        self.gauge.set(gauge_of(case), case.system.damage(foresight.after if foresight else case), case.headline)

    def warnings(self) -> list[str]:
        return [*super().warnings(), *filter(None, [_rest_warning(self.case)])]

    def pool_words(self) -> list[str]:
        words = super().pool_words()
        if self.case.system.nonlethal(self.case):
            words[0] += f" of {tolerance(self.case)}"
        return words


def _rest_warning(case: Case) -> str:
    if case.dead or not case.living or not case.system.damage(case) or daily_healing(case, False):
        return ""
    if daily_healing(case, True):
        return "With this Constitution, a day of light activity heals nothing: it takes full rest, care or magic."
    return f"{case.system.healing_summary(case)}."
