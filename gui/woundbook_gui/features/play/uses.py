"""Abilities to use: so many times a day, after a wait, or at will."""

from functools import cached_property

from woundbook_gui.features.play.play_card import PlayCard
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.traits import own_uses
from woundbook_gui.session.document import Document
from woundbook_rules.actions.effects import uses_as_typed
from woundbook_rules.base.clock import moment_text
from woundbook_rules.base.text import fold
from woundbook_rules.engine.being import Being
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.uses import UseRow

_MOST_SHOWN = 8


class UsesCard(PlayCard):
    """A long list is cut short until all of it is asked for, and can be searched."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, "Abilities")
        self._whole = False
        self._read: Sheet | None = None
        self._names: dict[str, Cell] = {}
        self._long: int | None = None

    @cached_property
    def table(self) -> TableView[UseRow]:
        columns: list[Column[UseRow]] = [
            Column("", self._name, stretch=1, name="Ability"),
            Column("", self._left, "field", edit=self._set_left, name="Uses left"),
            Column("", lambda row: Cell("Use", enabled=row.left > 0), "button", press=self._use, name="Use"),
        ]
        table = TableView("Abilities", columns, lambda row: row.name, fit=True, once=True, empty="Nothing matches.")
        self.body.addWidget(table)
        return table

    @cached_property
    def search(self) -> Field:
        field = Field("Search the abilities", "Search…", chars=12)
        field.textChanged.connect(lambda _: self.refresh(self.being))
        self.header.addWidget(field)
        return field

    @cached_property
    def _more(self) -> Button:
        button = Button("", self._fold, "link")
        self.header.addWidget(button)
        return button

    def refresh(self, being: Being) -> None:
        rows = own_uses(being.sheet)
        self.setVisible(bool(rows))
        long = len(rows) > _MOST_SHOWN
        if long or self._long is not None:
            other, self._long = self._long != being.id, being.id
            if other or not long:
                self.search.clear()
            self.search.setVisible(long)
            self._more.setVisible(long)
            self._more.setText("Fewer" if self._whole else f"All {len(rows)}")
        if long:
            wanted = fold(self.search.text())
            rows = [row for row in rows if wanted in fold(row.name)][: None if self._whole or wanted else _MOST_SHOWN]
        if rows or long:
            self.table.set_rows(rows)

    def _fold(self) -> None:
        self._whole = not self._whole
        self.refresh(self.being)

    def _name(self, row: UseRow) -> Cell:
        if self._read is not self.being.body:
            self._read, self._names = self.being.body, {}
        if row.name not in self._names:
            from woundbook_gui.parts.readings import use_reading

            reading = use_reading(self.being.body, row)
            # There is room for a few words: the dice if they come first, or else what it is.
            note = reading.played if reading.played[:1].isdigit() else reading.brief
            self._names[row.name] = Cell(row.name, note=note, tip=str(reading))
        return self._names[row.name]

    def _left(self, row: UseRow) -> Cell:
        activity = row.definition
        if row.at_will:
            return Cell("at will", "muted", kind="text", enabled=False)
        if activity.recharge:
            again = self.being.creature.status.renews_at.get(row.pool)
            text = moment_text(again, self.being.now) if again and not row.left else "ready" if row.left else "spent"
            return Cell(text, "muted", kind="text", edit_text=str(row.left), tip="Type 1 to make it ready")
        if activity.pool:
            return Cell(f"{row.left} of {row.pool}", "muted", kind="text", enabled=False, tip=row.figure)
        return Cell(str(row.left), note=f"of {row.total}{' a week' * (activity.period == 'week')}", tip=row.figure)

    def _set_left(self, row: UseRow, text: str) -> None:
        if being := self.document.selected:
            self.document.submit(uses_as_typed(being.id, row, text))

    def _use(self, row: UseRow) -> None:
        from woundbook_gui.parts.using import use_ability

        if being := self.document.selected:
            use_ability(self.document, being, row)
