"""The drop-down lists for a caster's domains, specialty and prohibited schools."""

from collections.abc import Callable

from woundbook_gui.kit.tips import plain_tip
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_rules.content.library import Library
from woundbook_rules.model.basics import SCHOOLS
from woundbook_rules.sheet.spell_lists import schools_to_give_up
from woundbook_rules.sheet.spellcasting import Caster

_MOST_DOMAINS = 4
_MOST_PROHIBITED = 2


class CasterChoices:
    """Put `controls` in a layout. Each hides itself for a caster that it does not apply to."""

    def __init__(
        self, set_domains: Callable[[tuple[str, ...]], object], specialize: Callable[[str, tuple[str, ...]], object]
    ) -> None:
        self._set_domains, self._specialize = set_domains, specialize
        self._domain_count = 0
        self.domains: list[Choice[str]] = [
            Choice(f"Domain {at + 1}", chosen=self._domain_chosen) for at in range(_MOST_DOMAINS)
        ]
        schools = [("No specialty", ""), *((f"{school} specialist", school) for school in SCHOOLS)]
        self.specialty = Choice("Specialty", schools, self._school_chosen)
        self.prohibited: list[Choice[str]] = [
            Choice(f"Prohibited school {at + 1}", chosen=self._school_chosen) for at in range(_MOST_PROHIBITED)
        ]
        self.controls = (*self.domains, self.specialty, *self.prohibited)

    def show_caster(self, library: Library, caster: Caster) -> None:
        book, self._domain_count = caster.book, caster.casting.domains
        for at, choice in enumerate(self.domains):
            choice.setVisible(at < self._domain_count)
            if at < self._domain_count:
                choice.set_options([("Choose a domain", ""), *((f"{d.name} domain", d.name) for d in library.domains)])
                domain = library.domains.find(book.domains[at]) if at < len(book.domains) else None
                choice.set_value(domain.name if domain else "")
                choice.setToolTip(plain_tip(domain.text if domain else ""))
        self.specialty.setVisible(caster.casting.specializes)
        self.specialty.set_value(book.specialty)
        barrable = [(f"No {school.lower()}", school) for school in _barrable(book.specialty)]
        for at, choice in enumerate(self.prohibited):
            choice.setVisible(at < schools_to_give_up(book.specialty))
            choice.set_options([("Give up a school", ""), *barrable])
            choice.set_value(book.prohibited[at] if at < len(book.prohibited) else "")

    def _domain_chosen(self, _: str) -> None:
        self._set_domains(tuple(choice.value for choice in self.domains[: self._domain_count]))

    def _school_chosen(self, _: str) -> None:
        school = self.specialty.value
        barred = tuple(choice.value for choice in self.prohibited if choice.value in _barrable(school))
        self._specialize(school, barred[: schools_to_give_up(school)])


def _barrable(specialty: str) -> list[str]:
    return [school for school in SCHOOLS if school not in (specialty, "Divination")]
