"""Poison and negative levels."""

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.picker import Picker
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.readings import steps_reading
from woundbook_gui.session.document import Document
from woundbook_rules.actions.effects import DrainLevels, Envenom
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.being import Being
from woundbook_rules.model.definitions import Poison


class PoisonDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Poison", size=(820, 520))
        columns: list[Column[Poison]] = [
            Column("Name", lambda poison: poison.name),
            Column("By", lambda poison: poison.delivery),
            Column("DC", lambda poison: str(poison.dc)),
            Column("On a failed save", _harms, stretch=1),
        ]
        self.picker: Picker[Poison] = Picker("Poisons", columns, lambda poison: poison.name, lambda poison: poison.name)
        self.dc = Field("DC", "as listed", chars=8)
        self.add_picker(self.picker)
        self.add_row("DC", self.dc)
        self.finish("Roll the save")
        self.picker.row_changed.connect(self.look_ahead)
        self.picker.set_rows(being.body.library.poisons)

    def action(self) -> Envenom:
        if (poison := self.picker.current) is None:
            raise Refusal("Choose one from the list.")
        dc = self.read_whole(self.dc, 0)
        return Envenom(self.being.id, poison if dc is None else replace(poison, dc=dc))


class NegativeLevelsDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Negative levels", "With neither a DC nor a duration, they stay.")
        self.count = Field("Levels", "1", chars=4)
        self.dc = Field("Save DC", "A save after a day, or the level is lost")
        self.duration = Field("Duration", "Or they fade after 7h")
        self.add_row("Levels", self.count)
        self.add_row("Save DC", self.dc)
        self.add_row("Duration", self.duration)
        self.finish("Drain")

    def action(self) -> DrainLevels:
        count = self.read_whole(self.count, 1) or 1
        return DrainLevels(self.being.id, count, self.read_whole(self.dc, 0), self.read_duration(self.duration))


def _harms(poison: Poison) -> Cell:
    reading = steps_reading(poison.text, poison.steps)
    return Cell(reading.played, tip=str(reading))
