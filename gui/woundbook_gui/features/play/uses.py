"""Abilities with so many uses a day."""

from functools import cached_property, partial

from woundbook_gui.features.play.play_card import PlayCard
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.session.document import Document
from woundbook_rules.actions.effects import UseAbility, uses_as_typed
from woundbook_rules.engine.being import Being
from woundbook_rules.sheet.uses import UseRow


class UsesCard(PlayCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Uses a day")

    @cached_property
    def table(self) -> TableView[UseRow]:
        columns: list[Column[UseRow]] = [
            Column("", lambda row: row.name, stretch=1, name="Ability"),
            Column("", _left, "field", edit=self._set_left, name="Uses left"),
            Column("", lambda row: Cell("Use", enabled=row.left > 0), "button", press=self._use, name="Use"),
        ]
        table = TableView("Uses a day", columns, lambda row: row.name, fit=True, once=True)
        self.body.addWidget(table)
        return table

    def refresh(self, being: Being) -> None:
        if being.sheet.uses:
            self.table.set_rows(being.sheet.uses)
        self.setVisible(bool(being.sheet.uses))

    def _set_left(self, row: UseRow, text: str) -> None:
        if being := self.document.selected:
            self.document.submit(uses_as_typed(being.id, row, text))

    def _use(self, row: UseRow) -> None:
        from woundbook_gui.features.play.use_ability import UseDialog, choice_for

        being = self.document.selected
        if being and (row.definition.heals or row.definition.spell or choice_for(being, row)):
            UseDialog(self.document, being, row).open()
        else:
            self.act(partial(UseAbility, name=row.name))


def _left(row: UseRow) -> Cell:
    period = " a week" if row.definition.period == "week" else ""
    return Cell(str(row.left), note=f"of {row.total}{period}", tip=row.figure)
