"""The built-in tables and the game's homebrew, by name.

Each table is a JSON list of one kind of definition in `woundbook_resources/srd/`, read on first use.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Generic, TypeVar, cast

import msgspec

from woundbook_resources import resource
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import fold, listed
from woundbook_rules.model.definitions import (
    CharacterClass,
    CreatureKind,
    Definition,
    Domain,
    EffectDefinition,
    Feat,
    Item,
    Poison,
    Race,
    Skill,
    Spell,
)
from woundbook_rules.model.homebrew import Homebrew, Monster

D = TypeVar("D", bound=Definition)

TABLES: dict[type[Definition], tuple[str, str]] = {
    Race: ("races", "race"),
    CharacterClass: ("classes", "class"),
    Skill: ("skills", "skill"),
    Feat: ("feats", "feat"),
    Item: ("items", "item"),
    Spell: ("spells", "spell"),
    Domain: ("domains", "domain"),
    EffectDefinition: ("effects", "effect"),
    Poison: ("poisons", "poison"),
    CreatureKind: ("kinds", "creature type"),
    Monster: ("monsters", "monster"),
}
"""For each kind, its file and its field of `Homebrew`, and what one is called."""

_WORD = re.compile(r"(?:(?<!\w)[+-](?=\d))?\w+")


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Case, punctuation and word order do not matter: "Sword, short" is "short sword"."""
    words = _WORD.findall(fold(name).replace("'", ""))
    # Flesh to Stone is not Stone to Flesh.
    return " ".join(words if "to" in words else sorted(words)) or fold(name)


@lru_cache(maxsize=8192)
def target_key(target: str) -> str:
    """The form in which figure keys, modifier targets and flags are compared."""
    kind, colon, subject = target.partition(":")
    return fold(kind) + colon + name_key(subject)


def split_choice(title: str) -> tuple[str, str]:
    """The two parts of "Weapon Focus (Longsword)" or "Craft (bows)"."""
    name, bracket, choice = title.strip().partition("(")
    return (name.strip(), choice[:-1].strip()) if bracket and choice.endswith(")") else (title.strip(), "")


@cache
def built_in(kind: type[Definition]) -> tuple[Definition, ...]:
    data = resource("srd", f"{TABLES[kind][0]}.json").read_bytes()
    return cast(tuple[Definition, ...], msgspec.json.decode(data, type=tuple.__class_getitem__((kind, ...))))


def _indexed(entries: tuple[Definition, ...]) -> dict[str, Definition]:
    aliases = {name_key(alias): entry for entry in entries for alias in entry.aliases}
    return aliases | {name_key(entry.name): entry for entry in entries}


@cache
def _by_name(kind: type[Definition]) -> dict[str, Definition]:
    """Saved names are exact, so opening a game seldom needs the slower index."""
    return {entry.name: entry for entry in built_in(kind)}


@cache
def _by_id(kind: type[Definition]) -> dict[str, Definition]:
    return {entry.id: entry for entry in built_in(kind)}


@cache
def _built_in_index(kind: type[Definition]) -> dict[str, Definition]:
    return _indexed(built_in(kind))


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
        if not self._own and (exact := _by_name(self.kind).get(name)):
            return cast(D, exact)
        key = name_key(name)
        found = self._own.get(key) or _built_in_index(self.kind).get(key)
        return cast(D | None, found and self._own.get(name_key(found.name), found))

    def with_id(self, entry_id: str) -> D | None:
        if not entry_id:
            return None
        own = next((entry for entry in self.own if entry.id == entry_id), None)
        return own or cast(D | None, _by_id(self.kind).get(entry_id))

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
