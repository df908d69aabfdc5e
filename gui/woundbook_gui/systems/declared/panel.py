"""The panel of any declared system."""

from woundbook_gui.session.document import Document
from woundbook_gui.systems.common.foresight import Foresight
from woundbook_gui.systems.common.panel import DamagePanel
from woundbook_gui.systems.declared.gauge import PoolGauge
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.standing import Severity, Standing


class DeclaredPanel(DamagePanel):
    example = "7 or 7 crit"
    alarming = Severity.BAD

    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being)
        self.gauge = PoolGauge()
        self.picture.addWidget(self.gauge)

    def heading(self, standing: Standing) -> tuple[str, str]:
        return standing.title, self.system.name

    def draw(self, being: Being, foresight: Foresight | None) -> None:
        self.gauge.show_being(being, foresight.after if foresight else None)


PANEL = DeclaredPanel
