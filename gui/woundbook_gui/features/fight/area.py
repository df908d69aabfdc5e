"""Area damage: one roll, and a save for each creature in it."""

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import STRETCH, row
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.damage_kinds import damage_kinds
from woundbook_gui.session.document import Document
from woundbook_rules.actions.area import AreaDamage
from woundbook_rules.base.text import signed
from woundbook_rules.content.targets import figure_name
from woundbook_rules.engine.being import Being, beings
from woundbook_rules.engine.blow import Blow
from woundbook_rules.model.basics import SAVES, Save


class AreaDialog(ActionForm):
    """It starts with the selected creature's opponents ticked."""

    def __init__(self, document: Document, being: Being) -> None:
        self._alive = [other for other in beings(being.game) if not other.dead]
        height = 290 + 30 * min(9, max(3, len(self._alive)))
        super().__init__(document, being, "Area damage", "The damage is rolled once, and each saves.", (600, height))
        self.subtitle.set("")
        self._inside = {other.id for other in self._alive if other.creature.side != being.creature.side}
        self.amount = Field("Damage", "6d6", chars=9)
        self.blow: Choice[Blow] = Choice("Kind", damage_kinds(being))
        self.blow.set_value(Blow("M", energy="fire"))
        self.save: Choice[Save | None] = Choice(
            "Save", [*((figure_name(save), save) for save in SAVES), ("None", None)]
        )
        self.save.set_value("ref")
        self.dc = Field("The DC", chars=4)
        self.negates: Choice[bool] = Choice("A made save", [("for half", False), ("negates", True)])
        columns: list[Column[Being]] = [
            Column("In the area", self._name, "check", self._toggle, stretch=1),
            Column("State", lambda other: Cell(other.standing.short, "muted")),
            Column("Save", self._bonus, align="right"),
        ]
        self.table = TableView("Creatures", columns, lambda other: other.id)
        self.add_row("Damage", row(self.amount, self.blow, STRETCH))
        self.add_row("Save", row(self.save, Label("DC"), self.dc, self.negates, STRETCH))
        self.body.addWidget(Card("", (self.table, 1)), 1)
        self.save.currentIndexChanged.connect(self._show)
        self.finish("Deal damage")
        self._show()
        self.amount.setFocus()

    def _show(self) -> None:
        self.table.set_rows(self._alive)
        self.dc.setEnabled(self.save.value is not None)
        self.negates.setEnabled(self.save.value is not None)

    def _name(self, other: Being) -> Cell:
        return Cell(other.name, bold=True, checked=other.id in self._inside)

    def _bonus(self, other: Being) -> str:
        return signed(other.sheet.figure(self.save.value).total) if self.save.value else ""

    def _toggle(self, other: Being) -> None:
        self._inside ^= {other.id}
        self._show()
        self.look_ahead()

    def action(self) -> AreaDamage:
        dice = self.read(self.amount, lambda words: words.dice())
        dc = self.read_number(self.dc, "14") if self.save.value else 0
        return AreaDamage(tuple(self._inside), dice, self.blow.value, self.save.value, dc, self.negates.value)
