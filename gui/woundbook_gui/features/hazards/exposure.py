"""Exposing creatures to a disease or a hazard."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.hazards.victims import Victims
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, row
from woundbook_gui.kit.widgets.picker import Picker
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.readings import steps_reading
from woundbook_gui.session.document import Document
from woundbook_rules.actions.hazards import Expose, circumstances_in, takes_dc
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import capitalized
from woundbook_rules.engine.being import Being
from woundbook_rules.model.definitions import Hazard


class HazardDialog(ActionForm):
    """It asks only for what the chosen hazard needs."""

    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Hazard", "One that lasts is an effect: end it when it is over.", (940, 600))
        self.subtitle.set("")
        hazards = sorted(being.body.library.hazards, key=lambda one: (one.kind == "disease", one.name))
        columns: list[Column[Hazard]] = [
            Column("Name", lambda hazard: hazard.name),
            Column("Kind", lambda hazard: Cell(capitalized(hazard.kind), "muted")),
            Column("What it does", lambda hazard: Cell(_does(hazard), tip=_does(hazard)), stretch=1),
        ]
        self.picker: Picker[Hazard] = Picker(
            "Hazards", columns, lambda one: one.name, lambda one: " ".join((one.name, *one.aliases, one.kind))
        )
        self.victims = Victims(being.game, [being.id], self.look_ahead)
        self._about = Paragraph(tone="muted")
        self._about.setMinimumHeight(px(36))
        self.amounts = [Field("Amount", chars=6), Field("Second amount", chars=6)]
        self._units = [Label(""), Label("")]
        self.dc, self._dc_title = Field("DC", chars=4), Label("DC")
        self.checks = {label: Check(capitalized(label)) for one in hazards for label in circumstances_in(one)}
        measures = (part for pair in zip(self._units, self.amounts, strict=True) for part in pair)
        self.body.insertLayout(0, row((self.picker, 1), self.victims), 1)
        self.body.addWidget(self._about)
        for line in (row(*measures, self._dc_title, self.dc, STRETCH), row(*self.checks.values(), STRETCH)):
            line.addStrut(self.dc.sizeHint().height())  # so that the list keeps its height
            self.body.addLayout(line)
        self.finish("Expose")
        self.picker.chosen.connect(self._chosen)
        self.picker.row_changed.connect(self._show)
        self.picker.set_rows(hazards)
        self._show()
        self.picker.setFocus()

    def _asked(self) -> list[Field]:
        return self.amounts[: len(hazard.measures)] if (hazard := self.picker.current) else []

    def _chosen(self, _: object) -> None:
        if empty := [field for field in self._asked() if not field.text()]:
            empty[0].setFocus()
        else:
            self._main.click()

    def _show(self, _: object = None) -> None:
        hazard = self.picker.current or Hazard("None")
        self._about.set(_does(hazard), "muted")
        for unit, field, measure in zip(self._units, self.amounts, hazard.measures, strict=False):
            unit.set(capitalized(measure))
            field.setAccessibleName(capitalized(measure))
        count, known = len(hazard.measures), circumstances_in(hazard)
        wanted: list[QWidget] = [*self._units[:count], *self.amounts[:count], *(self.checks[one] for one in known)]
        wanted += [self._dc_title, self.dc] if takes_dc(hazard) else []
        for widget in (*self._units, *self.amounts, self._dc_title, self.dc, *self.checks.values()):
            widget.setVisible(widget in wanted)
        self.dc.setPlaceholderText(str(hazard.dc))
        self.look_ahead()

    def action(self) -> Expose:
        if (hazard := self.picker.current) is None:
            raise Refusal("Choose one from the list.")
        amounts = tuple(self.read_number(field, "30") for field in self._asked())
        if takes_dc(hazard) and (dc := self.read_whole(self.dc, 0)) is not None:
            hazard = replace(hazard, dc=dc)
        ticked = (ticks for label, ticks in circumstances_in(hazard).items() if self.checks[label].isChecked())
        return Expose(self.victims.ticked, hazard, amounts, ticks=frozenset().union(*ticked))


def _does(hazard: Hazard) -> str:
    return hazard.text or steps_reading("", hazard.steps).played
