"""Which class's spells are shown, its caster level and DC, and its domains or school."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from woundbook_gui.document import Document
from woundbook_gui.sheet.base import BY_HAND
from woundbook_gui.sheet.override import override_figure
from woundbook_gui.widgets.buttons import Button, Choice
from woundbook_gui.widgets.labels import Label
from woundbook_gui.widgets.layouts import FlowLayout
from woundbook_gui.widgets.tips import plain_tip, tip_html
from woundbook_rules.actions.effects import RefreshDay
from woundbook_rules.actions.spells import SetDomains, Specialize
from woundbook_rules.case import Case
from woundbook_rules.sheet.basics import SCHOOLS
from woundbook_rules.sheet.modifiers import Figure
from woundbook_rules.sheet.spell_lists import schools_to_give_up
from woundbook_rules.sheet.spellcasting import Caster

_MOST_DOMAINS = 4
_MOST_PROHIBITED = 2


class CasterBar(QWidget):
    _target: int
    _caster: Caster

    def __init__(self, document: Document, class_chosen: Callable[[str], object]) -> None:
        super().__init__()
        self._document = document
        self.title = Label(role="heading")
        self.classes: Choice[str] = Choice("Casting class", chosen=class_chosen)
        self.level = Button("", lambda: override_figure(document, self, self._caster.caster_level_key))
        self.dc = Button("", lambda: override_figure(document, self, self._caster.dc_key))
        self.domains: list[Choice[str]] = [
            Choice(f"Domain {at + 1}", chosen=self._set_domains) for at in range(_MOST_DOMAINS)
        ]
        schools = [("No specialty", ""), *((f"{school} specialist", school) for school in SCHOOLS)]
        self.specialty = Choice("Specialty", schools, self._specialize)
        self.prohibited: list[Choice[str]] = [
            Choice(f"Prohibited school {at + 1}", chosen=self._specialize) for at in range(_MOST_PROHIBITED)
        ]
        tip = "Gives back slots and daily uses with no time passing. A night’s rest does it too."
        self.regain = Button("Regain all", lambda: document.perform(RefreshDay(self._target)), tip=tip)
        self.failure = Label(tone="warning")
        choices = (*self.domains, self.specialty, *self.prohibited)
        self.setLayout(FlowLayout(self.title, self.classes, self.level, self.dc, *choices, self.regain, self.failure))

    def show_caster(self, case: Case, caster: Caster) -> None:
        self._target, self._caster = case.id, caster
        several = len(case.body.casters) > 1
        self.title.set(f"{caster.name} {caster.level}")
        self.title.setVisible(not several)
        self.classes.set_options((f"{other.name} {other.level}", other.name) for other in case.body.casters)
        self.classes.set_value(caster.name)
        self.classes.setVisible(several)
        _show_figure(self.level, "Caster level {}", caster.caster_level)
        _show_figure(self.dc, "DC {} + level", caster.dc)
        self.regain.setEnabled(bool(case.creature.status.cast))
        self.failure.set(f"{caster.failure}% fail in armor")
        self.failure.setVisible(bool(caster.failure))
        self._show_domains(case)
        self._show_schools()

    def _show_domains(self, case: Case) -> None:
        book, count, domains = self._caster.book, self._caster.casting.domains, case.body.library.domains
        for at, choice in enumerate(self.domains):
            choice.setVisible(at < count)
            if at < count:
                choice.set_options([("Choose a domain", ""), *((f"{d.name} domain", d.name) for d in domains)])
                domain = domains.find(book.domains[at]) if at < len(book.domains) else None
                choice.set_value(domain.name if domain else "")
                choice.setToolTip(plain_tip(domain.text if domain else ""))

    def _show_schools(self) -> None:
        book = self._caster.book
        self.specialty.setVisible(self._caster.casting.specializes)
        self.specialty.set_value(book.specialty)
        barrable = [(f"No {school.lower()}", school) for school in _barrable(book.specialty)]
        for at, choice in enumerate(self.prohibited):
            choice.setVisible(at < schools_to_give_up(book.specialty))
            choice.set_options([("Give up a school", ""), *barrable])
            choice.set_value(book.prohibited[at] if at < len(book.prohibited) else "")

    def _set_domains(self, _: str) -> None:
        chosen = tuple(choice.value for choice in self.domains[: self._caster.casting.domains])
        self._document.perform(SetDomains(self._target, self._caster.name, chosen))

    def _specialize(self, _: str) -> None:
        school = self.specialty.value
        barred = tuple(choice.value for choice in self.prohibited if choice.value in _barrable(school))
        self._document.perform(
            Specialize(self._target, self._caster.name, school, barred[: schools_to_give_up(school)])
        )


def _barrable(specialty: str) -> list[str]:
    return [school for school in SCHOOLS if school not in (specialty, "Divination")]


def _show_figure(button: Button, pattern: str, figure: Figure) -> None:
    button.setText(pattern.format(figure.total) + f" ({BY_HAND})" * figure.overridden)
    button.setToolTip(tip_html(figure))
