"""The Abilities tab: scores, every figure, levels, attacks, defenses and what is still to choose."""

from woundbook_gui.building.commands import edit_levels, level_up
from woundbook_gui.document import Document
from woundbook_gui.homebrew.commands import open_homebrew
from woundbook_gui.sheet.attacks import AttacksCard
from woundbook_gui.sheet.body import BodyCard
from woundbook_gui.sheet.defenses import DefensesCard, ModifiersCard
from woundbook_gui.sheet.scores import FigureTiles, ScoresCard
from woundbook_gui.sheet.to_do import ToDoCard
from woundbook_gui.widgets.layouts import STRETCH, add, column
from woundbook_gui.widgets.sheet_parts import SheetPage
from woundbook_rules.building.todo import ToDo
from woundbook_rules.engine.being import Being


class AbilitiesPage(SheetPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.scores = self.card(ScoresCard(document))
        self.figures = FigureTiles(document)
        self.levels = self.card(BodyCard(document))
        self.defenses = self.card(DefensesCard(document))
        self.to_do = self.card(ToDoCard(document, self._go))
        self.attacks = self.card(AttacksCard(document))
        self.modifiers = self.card(ModifiersCard(document))
        add(
            self.body,
            self.beside(self.scores, self.figures, (8, 7)),
            self.beside(column(self.levels, (self.defenses, 1), spacing=11), self.to_do, (8, 7)),
            self.attacks,
            self.modifiers,
            STRETCH,
        )

    def refresh(self, being: Being) -> None:
        super().refresh(being)
        self.figures.refresh(being.sheet)

    def _go(self, entry: ToDo) -> None:
        if entry.page == "homebrew":
            open_homebrew(self.document, self)
        elif entry.page == "character":
            (level_up if entry.text.startswith("Level up") else edit_levels)(self.document, self)
        else:
            self.go_to_tab.emit(entry.page)
