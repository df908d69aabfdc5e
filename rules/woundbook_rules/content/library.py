"""The built-in tables and the game's homebrew, by name."""

from collections.abc import Iterator
from functools import cached_property
from typing import Generic, TypeVar, cast

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import fold, listed
from woundbook_rules.content.built_in import TABLES, built_in, built_in_named, built_in_with_id
from woundbook_rules.content.naming import name_key
from woundbook_rules.model.definitions import (
    CharacterClass,
    CreatureKind,
    Definition,
    Domain,
    EffectDefinition,
    Feat,
    Hazard,
    Item,
    Poison,
    Race,
    Skill,
    Spell,
)
from woundbook_rules.model.homebrew import Homebrew, Monster

D = TypeVar("D", bound=Definition)


def _indexed(entries: tuple[Definition, ...]) -> dict[str, Definition]:
    aliases = {name_key(alias): entry for entry in entries for alias in entry.aliases}
    return aliases | {name_key(entry.name): entry for entry in entries}


class Catalog(Generic[D]):
    """The entries of one kind. Iterating gives them in order of name."""

    def __init__(self, kind: type[D], own: tuple[D, ...]) -> None:
        self.kind = kind
        self.noun = TABLES[kind][1]
        self.own = own
        self._own = _indexed(own)

    def find(self, name: str) -> D | None:
        if not name:
            return None
        if not self._own:
            return cast(D | None, built_in_named(self.kind, name))
        found = self._own.get(name_key(name)) or built_in_named(self.kind, name)
        return cast(D | None, found and self._own.get(name_key(found.name), found))

    def with_id(self, entry_id: str) -> D | None:
        if not entry_id:
            return None
        own = next((entry for entry in self.own if entry.id == entry_id), None)
        return own or cast(D | None, built_in_with_id(self.kind, entry_id))

    def require(self, name: str) -> D:
        if found := self.find(name):
            return found
        from difflib import get_close_matches

        names = {fold(entry.name): entry.name for entry in self}
        typed = fold(name)[:100]
        close = [known for known in names if typed and known.startswith(typed)][:3] or get_close_matches(typed, names)
        hint = f" Did you mean {listed((names[known] for known in close), 'or')}?" if close else ""
        raise Refusal(f"There is no {self.noun} called “{name.strip()}”.{hint}")

    def is_homebrew(self, name: str) -> bool:
        return bool(self._own) and name_key(name) in self._own

    @cached_property
    def entries(self) -> tuple[D, ...]:
        kept = (cast(D, entry) for entry in built_in(self.kind) if not self.is_homebrew(entry.name))
        return tuple(sorted((*kept, *self.own), key=lambda entry: entry.name.casefold()))

    def __iter__(self) -> Iterator[D]:
        return iter(self.entries)


class Library:
    def __init__(self, homebrew: Homebrew) -> None:
        self.homebrew = homebrew
        self.races = Catalog(Race, homebrew.races)
        self.classes = Catalog(CharacterClass, homebrew.classes)
        self.skills = Catalog(Skill, homebrew.skills)
        self.feats = Catalog(Feat, homebrew.feats)
        self.items = Catalog(Item, homebrew.items)
        self.spells = Catalog(Spell, homebrew.spells)
        self.domains = Catalog(Domain, homebrew.domains)
        self.effects = Catalog(EffectDefinition, homebrew.effects)
        self.poisons = Catalog(Poison, homebrew.poisons)
        self.hazards = Catalog(Hazard, homebrew.hazards)
        self.kinds = Catalog(CreatureKind, homebrew.kinds)
        self.monsters = Catalog(Monster, homebrew.monsters)

    def catalog(self, kind: type[D]) -> Catalog[D]:
        return cast(Catalog[D], getattr(self, TABLES[kind][0]))


_KEPT_LIBRARIES = 8
_libraries: dict[int, Library] = {}


def library_of(homebrew: Homebrew) -> Library:
    """Cached by identity, which is safe because each library keeps its homebrew alive."""
    if (library := _libraries.get(id(homebrew))) is None:
        if len(_libraries) >= _KEPT_LIBRARIES:
            _libraries.clear()
        library = _libraries[id(homebrew)] = Library(homebrew)
    return library
