"""The skills that are rolled often."""

from functools import partial

from woundbook_gui.features.play.play_card import PlayCard
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.menus import MenuItem
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.sheet_parts import figure_cell
from woundbook_gui.session.document import Document
from woundbook_rules.actions.checks import RollCheck
from woundbook_rules.base.text import signed
from woundbook_rules.engine.being import Being
from woundbook_rules.sheet.skills import SkillRow


class SkillsCard(PlayCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Pinned skills")
        columns: list[Column[SkillRow]] = [
            Column("Skill", lambda row: row.name, stretch=1),
            Column("Check", _check, press=self._roll, stretch=1),
        ]
        self.table = TableView(
            "Pinned skills", columns, lambda row: row.name, fit=True, menu=self._commands, remove=self._unpin
        )
        self.table.row_activated.connect(self._roll)
        self.header.addWidget(Button("Pin…", self._offer, "link"))
        self.body.addWidget(self.table)

    def refresh(self, being: Being) -> None:
        rows = being.sheet.skills_at_hand
        self.title.set("Pinned skills" if any(row.pinned for row in rows) else "Skills")
        self.table.set_rows(rows)

    def _roll(self, row: SkillRow) -> None:
        self.act(partial(RollCheck, key=row.key))

    def _commands(self, row: SkillRow) -> list[MenuItem]:
        pin = MenuItem("Unpin" if row.pinned else "Pin", partial(self._pin, row.name, not row.pinned))
        return [MenuItem("Roll", partial(self._roll, row)), pin]

    def _offer(self) -> None:
        from woundbook_gui.parts.picking import NameDialog

        if being := self.document.selected:
            names = [row.name for row in being.sheet.skills if not row.pinned]
            NameDialog(self, "Pin a skill", "Skills", names, self._pin).open()

    def _unpin(self, row: SkillRow) -> None:
        if row.pinned:
            self._pin(row.name, False)

    def _pin(self, name: str, pinned: bool = True) -> None:
        from woundbook_rules.actions.building import PinSkill

        self.act(partial(PinSkill, skill=name, pinned=pinned))


def _check(row: SkillRow) -> Cell:
    figure = row.figure
    unhurt = f"{signed(figure.total - figure.wound_penalty)} unhurt" if figure.wound_penalty else ""
    return figure_cell(figure, signed(figure.total), unhurt)
