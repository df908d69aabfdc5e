"""The two questions of a fight that take one field each."""

from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.session.document import Document
from woundbook_rules.actions.fight import Hold, SetInitiative
from woundbook_rules.engine.being import Being


class ReadyDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Ready an action", "When it happens, pick Act now in the order.")
        self.trigger = Field("Trigger", "if the door opens")
        self.add_row("Trigger", self.trigger)
        self.finish("Ready")

    def action(self) -> Hold:
        return Hold("ready", self.trigger.text().strip())


class InitiativeDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Set initiative")
        self.total = Field("Initiative", chars=4)
        self.add_row("Initiative", self.total)
        self.finish("Set")

    def action(self) -> SetInitiative:
        return SetInitiative(self.being.id, self.read_number(self.total, "17"))
