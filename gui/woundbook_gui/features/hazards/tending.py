"""Choosing who treats a poison or a disease."""

from woundbook_gui.kit.widgets.layouts import STRETCH, row
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.healer_choice import HealerChoice
from woundbook_gui.session.document import Document
from woundbook_rules.actions.hazards import Tend
from woundbook_rules.engine.being import Being


class TendDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Treat poison or disease", "A Heal check stands in for each failed save.")
        self.healer = HealerChoice()
        self.add_row("Healer", row(self.healer, STRETCH))
        self.healer.show_game(being.game)
        self.finish("Tend")
        self.look_ahead()

    def action(self) -> Tend:
        return Tend(self.being.id, self.healer.healer())
