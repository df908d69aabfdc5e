"""The panel of Damage Levels."""

from woundbook_gui.session.document import Document
from woundbook_gui.systems.common.foresight import Foresight
from woundbook_gui.systems.common.panel import DamagePanel
from woundbook_gui.systems.levels.gauge import LevelGauge
from woundbook_rules.engine.being import Being
from woundbook_rules.systems.levels.describe import rest_warning
from woundbook_rules.systems.levels.gauge import gauge_of
from woundbook_rules.systems.levels.subdual import tolerance


class LevelsPanel(DamagePanel):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being)
        self.gauge = LevelGauge(gauge_of(being))
        self.picture.addWidget(self.gauge)

    def draw(self, being: Being, foresight: Foresight | None) -> None:
        self.gauge.set(gauge_of(being), being.system.damage(foresight.after if foresight else being), being.headline)

    def warnings(self) -> list[str]:
        return [*super().warnings(), *filter(None, [rest_warning(self.being)])]

    def pool_words(self) -> list[str]:
        words = super().pool_words()
        if self.being.system.nonlethal(self.being):
            words[0] += f" of {tolerance(self.being)}"
        return words


PANEL = LevelsPanel
