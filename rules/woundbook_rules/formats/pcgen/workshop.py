"""What the parts of the reader share: the file, the tables, and whatever has to be made up or told."""

import re
from functools import lru_cache
from typing import TypeVar

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_TEXT
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.content.built_in import TABLES
from woundbook_rules.content.library import Catalog, library_of
from woundbook_rules.content.naming import name_key, split_choice
from woundbook_rules.formats.pcgen.records import Records
from woundbook_rules.model.basics import MAX_ENTRIES
from woundbook_rules.model.definitions import Definition
from woundbook_rules.model.homebrew import Homebrew

D = TypeVar("D", bound=Definition)

_IDLE_WORDS = frozenset({"of", "the", "and", "armor", "per", "day", "ft", "pt", "lb"})
_OUR_WORDS = {"metal": "steel", "wood": "wooden", "stringed": "string", "hemp": "hempen"}
_OUR_WORDS |= {"1": "i", "2": "ii", "3": "iii", "4": "iv"}
_MOST_NAMED = 12


class Workshop:
    def __init__(self, records: Records, homebrew: Homebrew) -> None:
        self.records = records
        self.library = library_of(homebrew)
        self.remarks: list[str] = []
        self.notes: list[str] = []
        self._made: dict[tuple[type[Definition], str], Definition] = {}
        self._indexes: dict[str, dict[frozenset[str], Definition]] = {}

    def find(self, catalog: Catalog[D], name: str) -> D | None:
        """By our name for it or PCGen's, which may differ in small words: "Ring (Protection +1)", "Leather"."""
        if found := catalog.find(name):
            return found
        if catalog.noun not in self._indexes:
            self._indexes[catalog.noun] = {
                _loose_key(known): entry for entry in catalog for known in (*entry.aliases, entry.name)
            }
        entry = self._indexes[catalog.noun].get(_loose_key(name))
        return catalog.find(entry.name) if entry else None

    def make(self, entry: D) -> str:
        """Adds a homebrew entry that is marked for the user to complete, and gives its name."""
        if len(self._made) > MAX_ENTRIES:
            raise Refusal(f"It has more than {MAX_ENTRIES:,} things that are not in the tables.")
        marked = replace(entry, unfinished=True, text=entry.text[:MAX_TEXT])
        return self._made.setdefault((type(entry), name_key(entry.name)), marked).name

    def skill(self, name: str) -> str | None:
        """Our name for a skill that the tables have, such as "Perform (string instruments)"."""
        if found := self.find(self.library.skills, name):
            return found.name
        family, subject = split_choice(name)
        found = self.library.skills.find(family)
        return f"{found.name} ({subject.lower()})" if found and found.family else None

    def keep(self, title: str, entries: list[str]) -> None:
        """For what has no place on the sheet."""
        if entries:
            self.notes.append(f"{title}: {'; '.join(entries)}")
            self.remarks.append(f"{title}, kept in the notes only: {some(entries)}.")

    def homebrew(self) -> Homebrew:
        made = self._made.items()
        tables = {table: tuple(entry for (of, _), entry in made if of is kind) for kind, (table, _) in TABLES.items()}
        return replace(Homebrew(), **tables)

    def unfinished(self, kind: type[Definition]) -> list[str]:
        return [entry.name for (of, _), entry in self._made.items() if of is kind]


def some(names: list[str]) -> str:
    shown = [name[:60] for name in names[:_MOST_NAMED]]
    return listed(shown + [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED))


@lru_cache(maxsize=4096)
def _loose_key(name: str) -> frozenset[str]:
    words = (_OUR_WORDS.get(word, word) for word in name_key(name).split())
    return frozenset(re.sub(r"(?<=[a-z]{2})s$", "", word) for word in words if word not in _IDLE_WORDS)
