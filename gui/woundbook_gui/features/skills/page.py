"""The Skills tab."""

from functools import partial

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.labels import ElidedLabel
from woundbook_gui.kit.widgets.layouts import row
from woundbook_gui.kit.widgets.menus import MenuItem
from woundbook_gui.parts.override import is_bare, override_figure
from woundbook_gui.parts.rank_table import RankTable
from woundbook_gui.parts.sheet_parts import SheetCard, SheetPage
from woundbook_gui.session.document import Document
from woundbook_rules.actions.building import ChangeRanks, PinSkill, SetClassSkill, SetRanks
from woundbook_rules.actions.checks import RollCheck
from woundbook_rules.base.text import signed
from woundbook_rules.engine.being import Being
from woundbook_rules.model.definitions import Skill
from woundbook_rules.sheet.skills import SkillRow

_HINT = "Click a check to roll it. Pinned skills show on the Play tab. Each row’s menu can {}."


class SkillsPage(SheetPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.skills = self.card(SkillRanksCard(document))
        self.body.addWidget(self.skills)


class SkillRanksCard(SheetCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "")
        pin: Column[SkillRow] = Column("Pin", lambda skill: Cell(checked=skill.pinned), "check", press=self._pin)
        self.ranks = RankTable(
            self._set_ranks, change_ranks=self._change_ranks, roll=self._roll, first=[pin], menu=self._menu
        )
        self.ranks.table.row_activated.connect(self._explain)
        self._hint = ElidedLabel()
        make = Button("Make your own…", lambda: document.run("homebrew.new", self, Skill), "link")
        self.fill((self.ranks, 1), row((self._hint, 1), make))

    def refresh(self, being: Being) -> None:
        self.ranks.show_sheet(being.sheet)
        if (injury := being.sheet.injury).penalty and not being.sheet.ignores_wound_penalty:
            self._hint.set(f"Every check has {signed(injury.penalty)} for wounds in it already.", "danger")
        else:
            self._hint.set(_HINT.format("set its total" if is_bare(being.body) else "override it"), "muted")

    def _set_ranks(self, name: str, ranks: float) -> None:
        self.document.submit(SetRanks(self.being.id, name, ranks))

    def _change_ranks(self, name: str, more: float) -> None:
        self.document.submit(ChangeRanks(self.being.id, name, more))

    def _roll(self, skill: SkillRow) -> None:
        self.document.perform(RollCheck(self.being.id, skill.key))

    def _pin(self, skill: SkillRow) -> None:
        self.document.perform(PinSkill(self.being.id, skill.name, not skill.pinned))

    def _explain(self, skill: SkillRow) -> None:
        override_figure(self.document, self, skill.key)

    def _menu(self, skill: SkillRow) -> list[MenuItem]:
        marked = skill.name in self.being.creature.build.class_skills
        mark = partial(self.document.submit, SetClassSkill(self.being.id, skill.name, not marked))
        return [
            MenuItem("Roll", partial(self._roll, skill)),
            MenuItem("Set the total…" if is_bare(self.being.body) else "Override…", partial(self._explain, skill)),
            MenuItem("Pin to the Play tab", partial(self._pin, skill), skill.pinned),
            MenuItem("Always a class skill", mark, marked),
        ]
