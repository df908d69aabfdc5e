"""Which of a game's homebrew a creature needs, to travel with it."""

from collections.abc import Iterator

import msgspec

from woundbook_rules.base.record import replace
from woundbook_rules.content.built_in import TABLES
from woundbook_rules.content.naming import name_key, split_choice
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.definitions import Definition, Skill
from woundbook_rules.model.homebrew import Homebrew


def homebrew_needed(creature: Creature, homebrew: Homebrew) -> Homebrew:
    """The entries that it names, those that they name in turn, and the skills, which are on every sheet."""
    entries: list[Definition] = [entry for table, _ in TABLES.values() for entry in getattr(homebrew, table)]
    if not entries:
        return homebrew
    by_name: dict[str, list[Definition]] = {}
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            by_name.setdefault(name_key(name), []).append(entry)
    needed = {id(entry) for entry in entries if isinstance(entry, Skill)}
    waiting: list[object] = [creature.build, creature.status, homebrew.skills]
    while waiting:
        for text in _names_in(msgspec.to_builtins(waiting.pop(), builtin_types=(bytes,))):
            for name in (text, *split_choice(text), text.partition(":")[2]):
                fresh = [entry for entry in by_name.get(name_key(name), ()) if id(entry) not in needed]
                needed.update(map(id, fresh))
                waiting += fresh
    tables = {table: tuple(e for e in getattr(homebrew, table) if id(e) in needed) for table, _ in TABLES.values()}
    return replace(homebrew, **tables)


def _names_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _names_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _names_in(part)
