"""The selected creature's name, what it is, and what is upon it."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent

from woundbook_gui.document import Document
from woundbook_gui.theme import Tone, px
from woundbook_gui.widgets.buttons import Button
from woundbook_gui.widgets.chips import Chip, Chips
from woundbook_gui.widgets.labels import ElidedLabel
from woundbook_gui.widgets.layouts import row
from woundbook_gui.widgets.menus import MenuItem, MenuSource, pop_up
from woundbook_gui.widgets.page import Page
from woundbook_rules.base.clock import spell_duration
from woundbook_rules.base.text import capitalized, fold
from woundbook_rules.engine.case import Case
from woundbook_rules.sheet.status import Effect
from woundbook_rules.systems.standing import Severity

_MOST_CHIPS = 8
_SUMMARY_FROM = 560


class Header(Page):
    def __init__(self, document: Document, creature_menu: MenuSource, add_menu: MenuSource) -> None:
        super().__init__(document)
        self.name = ElidedLabel(role="title")
        self.summary = ElidedLabel(tone="muted")
        self.chips = Chips("Conditions and effects", clickable=True, right=True)
        more = Button("Edit…", lambda: pop_up(more, creature_menu()), "link")
        self._add = Button("Add ally or foe…", lambda: pop_up(self._add, add_menu()), "small")
        self.body.addLayout(row(self.name, self.summary, more, (self.chips, 1), self._add))
        self.chips.clicked.connect(self._offer)

    def refresh(self, case: Case) -> None:
        self.name.set(case.name)
        self.summary.set(case.sheet.summary)
        self._add.setVisible(len(case.game.creatures) == 1)  # with more, the roster is there and has the button
        chips = _chips(case)
        if len(chips) > _MOST_CHIPS:
            rest = chips[_MOST_CHIPS - 1 :]
            chips[_MOST_CHIPS - 1 :] = [Chip(f"{len(rest)} more", tip="\n".join(chip.text for chip in rest))]
        self.chips.set(chips)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.summary.setVisible(self.width() >= px(_SUMMARY_FROM))

    def _offer(self, chip: Chip) -> None:
        from woundbook_gui.dialogs.help import show_help
        from woundbook_gui.topics import condition_topic
        from woundbook_rules.forecast.foresight import perils

        if not (case := self.document.selected):
            return
        effects = case.creature.status.effects
        warnings = {peril.effect.title: f" – {peril.text}" for peril in perils(case)}
        items = [
            MenuItem(f"End {effect.title}{warnings.get(effect.title, '')}", partial(self._end, case, effect))
            for effect in effects
            if not chip.key or chip.key == fold(effect.title)
        ]
        if not items and chip.key not in {"dead", *case.system.conditions(case)}:
            self.go_to_tab.emit("Play")  # where poisons, negative levels and the like are listed
            return
        if not items:
            items = [MenuItem("Read the rule", partial(show_help, *condition_topic(case.system, chip.key), self))]
        place = self.chips.places()[self.chips.chips.index(chip)]
        pop_up(self, items, self.chips.mapToGlobal(place.bottomLeft() + QPoint(0, 3)))

    def _end(self, case: Case, effect: Effect) -> None:
        from woundbook_rules.actions.effects import EndEffect

        self.document.perform(EndEffect(case.id, effect.title))


def _chips(case: Case) -> list[Chip]:
    status = case.creature.status
    named = {fold(effect.name) for effect in status.effects}
    chips = [
        Chip(name.capitalize(), "good" if name == "stable" else "danger", key=name)
        for name in sorted(case.conditions - named)
    ]
    for ailment in case.ailments:
        if ailment.words not in case.conditions:
            tone: Tone = "danger" if ailment.severity >= Severity.GRAVE else "warning"
            poisons = [dose.poison.name for dose in status.doses] if ailment.key == "poison" else []
            chips.append(Chip(capitalized(ailment.words), tone, "\n".join(poisons), ailment.key))
    for effect in status.effects:
        left = "" if effect.ends_at is None else f" · {spell_duration(max(0, effect.ends_at - case.now))}"
        harmful = fold(effect.name) in case.conditions
        chips.append(Chip(effect.title + left, "danger" if harmful else "text", key=fold(effect.title)))
    return chips
