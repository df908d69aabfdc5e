"""The creature's defenses and senses, and a monster's special qualities."""

from functools import cached_property

from woundbook_gui.features.play.play_card import PlayCard
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.dialog import Message
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.traits import folded_defenses, monster_phrases, unread_lines
from woundbook_gui.session.document import Document
from woundbook_rules.base.text import counted
from woundbook_rules.engine.being import Being
from woundbook_rules.sheet.sheet import Sheet

_Line = tuple[str, str, str]
"""A feature's name, its line, and all that is known of it."""


class TraitChips(Chips):
    """A click, or Enter, gives a chip in full."""

    def __init__(self) -> None:
        super().__init__("Defenses and senses", clickable=True)
        self.clicked.connect(self._tell)

    def show_being(self, being: Being) -> None:
        sheet = being.sheet
        chips = [Chip(one.text, "danger" if one.is_weakness else "text", one.whole) for one in folded_defenses(sheet)]
        chips += [Chip(phrase, "muted", phrase) for phrase in monster_phrases(sheet)]
        if unread := unread_lines(sheet):
            tip = "\n".join(["This version cannot read these, so they do nothing:", *unread])
            chips.insert(0, Chip(f"{counted(len(unread), 'rule')} not read", "warning", tip))
        self.set(chips)
        self.setVisible(bool(chips))

    def _tell(self, chip: Chip) -> None:
        Message(self.window(), "Defenses and senses", chip.tip).open()


class SpecialCard(PlayCard):
    """Those of a monster's features that are not on the card of abilities to use."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, "Special")
        self._shown: Sheet | None = None

    @cached_property
    def table(self) -> TableView[_Line]:
        columns: list[Column[_Line]] = [
            Column("", lambda line: Cell(line[0], bold=True, tip=line[2]), name="Feature"),
            Column("", lambda line: Cell(line[1], "muted", tip=line[2]), stretch=1, name="What it does"),
        ]
        table = TableView("Special", columns, lambda line: line[0], fit=True)
        table.row_activated.connect(lambda line: Message(self.window(), line[0], line[2]).open())
        self.body.addWidget(table)
        return table

    def refresh(self, being: Being) -> None:
        if being.body is not self._shown:
            self._shown = being.body
            if lines := _lines(being.body):
                self.table.set_rows(lines)
            self.setVisible(bool(lines))


def _lines(sheet: Sheet) -> list[_Line]:
    if (monster := sheet.traits.monster) is None:
        return []
    from woundbook_gui.parts.readings import trait_reading

    used = {name for use in sheet.uses for name in (use.name, use.grant.source)}
    rows = (row for row in sheet.features if row.owner == monster.name and row.current and row.title not in used)
    readings = ((row.title, trait_reading(sheet, row.feature, row.level, row.choice)) for row in rows)
    return [(title, reading.brief, str(reading)) for title, reading in readings]
