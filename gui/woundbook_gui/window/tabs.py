"""A creature's tabs, in order. To add one, add a line to `TABS` and a function that imports its page."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from woundbook_gui.session.document import Document
from woundbook_rules.base.record import Record
from woundbook_rules.engine.being import Being


class Tab(Record, frozen=True):
    title: str
    build: Callable[[Document], QWidget]
    applies: Callable[[Being], object] = lambda _: True


def _play(document: Document) -> QWidget:
    from woundbook_gui.features.play.page import PlayPage

    return PlayPage(document)


def _abilities(document: Document) -> QWidget:
    from woundbook_gui.features.abilities.page import AbilitiesPage

    return AbilitiesPage(document)


def _skills(document: Document) -> QWidget:
    from woundbook_gui.features.skills.page import SkillsPage

    return SkillsPage(document)


def _feats(document: Document) -> QWidget:
    from woundbook_gui.features.feats.page import FeatsPage

    return FeatsPage(document)


def _gear(document: Document) -> QWidget:
    from woundbook_gui.features.gear.page import GearPage

    return GearPage(document)


def _spells(document: Document) -> QWidget:
    from woundbook_gui.features.spells.page import SpellsPage

    return SpellsPage(document)


def _notes(document: Document) -> QWidget:
    from woundbook_gui.features.notes.page import NotesPage

    return NotesPage(document)


TABS = (
    Tab("Play", _play),
    Tab("Abilities", _abilities),
    Tab("Skills", _skills),
    Tab("Feats", _feats),
    Tab("Gear", _gear),
    Tab("Spells", _spells, lambda being: being.body.casting_levels),
    Tab("Notes", _notes),
)
