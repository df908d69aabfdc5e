"""Taking in the homebrew that arrivals bring, without changing a figure of anyone else."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from woundbook_rules.base.limits import MAX_NAME
from woundbook_rules.base.record import replace
from woundbook_rules.building.arrival import Arrival
from woundbook_rules.content.built_in import TABLES
from woundbook_rules.content.library import Library
from woundbook_rules.content.naming import name_key
from woundbook_rules.content.renaming import Named, Renaming, names_held
from woundbook_rules.content.rule_writer import change_line
from woundbook_rules.model.definitions import CharacterClass, Definition, Item, Skill
from woundbook_rules.model.game import Game
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.sheet.sheet import sheet_of
from woundbook_rules.sheet.skills import known_skill

_NONE = Homebrew()
_SRD = Library(_NONE)


class Merged(NamedTuple):
    """The game's `homebrew` with the new entries, and the `arrivals` as they name them. `clashes` tells the user."""

    homebrew: Homebrew
    arrivals: tuple[Arrival, ...]
    clashes: list[str]


def merged(game: Game, arrivals: Sequence[Arrival]) -> Merged:
    """An entry whose name means something else here is renamed. Gives the game's own homebrew if nothing is new."""
    homebrew, distinct = game.homebrew, {id(arrival): arrival for arrival in arrivals}
    if homebrew == _NONE and all(arrival.homebrew == _NONE for arrival in distinct.values()):
        return Merged(homebrew, tuple(arrivals), [])
    borrowed = {key: _borrowed(arrival) for key, arrival in distinct.items()}
    in_use = set().union(*borrowed.values())
    if any(arrival.homebrew != _NONE for arrival in distinct.values()):
        in_use |= names_held((homebrew, *((creature.build, creature.status) for creature in game.creatures)))
    taken: dict[int, Arrival] = {}
    clashes: list[str] = []
    for key, arrival in distinct.items():
        clashes += _house_rules(game.homebrew, arrival, borrowed[key])
        host = _Host(Library(homebrew), in_use)
        taken[key], told = host.take_in(arrival)
        homebrew = host.joined(taken[key].homebrew)
        clashes += told
    return Merged(homebrew, tuple(taken[id(arrival)] for arrival in arrivals), list(dict.fromkeys(clashes)))


def _entries(homebrew: Homebrew) -> Iterator[Definition]:
    for table, _ in TABLES.values():
        yield from getattr(homebrew, table)


def _named(entry: Definition) -> Named:
    return type(entry), name_key(entry.name)


def _borrowed(arrival: Arrival) -> set[Named]:
    """The names that it uses and brings no entry for."""
    return names_held((arrival.build, arrival.status, arrival.homebrew)) - set(map(_named, _entries(arrival.homebrew)))


def _house_rules(homebrew: Homebrew, arrival: Arrival, borrowed: set[Named]) -> Iterator[str]:
    for entry in _entries(homebrew):
        if _named(entry) in borrowed and _SRD.catalog(type(entry)).find(entry.name):
            yield f"{arrival.name} uses this game’s version of the {TABLES[type(entry)][1]} {entry.name}."


def _of_kinds(entries: Iterable[Definition]) -> Homebrew:
    listed = list(entries)
    return replace(_NONE, **{table: tuple(e for e in listed if type(e) is kind) for kind, (table, _) in TABLES.items()})


class _Host(NamedTuple):
    """The game that takes an arrival in. `in_use` has the names on its sheets, even those of no entry."""

    library: Library
    in_use: set[Named]

    def _meaning(self, kind: type[Definition], name: str) -> Definition | None:
        return known_skill(self.library, name) if kind is Skill else self.library.catalog(kind).find(name)

    def _taken(self, kind: type[Definition], name: str) -> bool:
        return self._meaning(kind, name) is not None or (kind, name_key(name)) in self.in_use

    def _clashes(self, entry: Definition) -> bool:
        known = self._meaning(type(entry), entry.name)
        same = known is not None and replace(known, aliases=entry.aliases) == entry
        return not same and self._taken(type(entry), entry.name)

    def joined(self, brought: Homebrew) -> Homebrew:
        new = [
            replace(entry, aliases=tuple(alias for alias in entry.aliases if not self._taken(type(entry), alias)))
            for entry in _entries(brought)
            if self._meaning(type(entry), entry.name) is None
        ]
        return _of_kinds((*_entries(self.library.homebrew), *new)) if new else self.library.homebrew

    def take_in(self, arrival: Arrival) -> tuple[Arrival, list[str]]:
        skills = [skill for skill in arrival.homebrew.skills if self._clashes(skill)]
        kept = tuple(skill for skill in arrival.homebrew.skills if skill not in skills)
        start = replace(arrival, homebrew=replace(arrival.homebrew, skills=kept))
        marks = (" [imported]" if number == 1 else f" [imported {number}]" for number in count(1))
        taken, told = next(filter(None, (self._marked(start, mark) for mark in marks)))
        told += [f"This game’s skill {skill.name} is used in place of the one that arrives." for skill in skills]
        return self._with_skill_totals(taken, arrival, skills) if skills else taken, told

    def _marked(self, arrival: Arrival, mark: str) -> tuple[Arrival, list[str]] | None:
        """None if the mark is taken too. Renaming one entry changes those that name it, which may then clash."""
        told: dict[Named, str] = {}
        while clashing := [entry for entry in _entries(arrival.homebrew) if self._clashes(entry)]:
            entry = next((entry for entry in clashing if _named(entry) not in told), None)
            if entry is None:
                return None
            kind, name = type(entry), entry.name[: MAX_NAME - len(mark)] + mark
            arrival = _renamed(arrival, entry, name)
            told[kind, name_key(name)] = (
                f"This game has a different {TABLES[kind][1]} called {entry.name}, so the one that arrives is {name}."
            )
        return arrival, list(told.values())

    def _with_skill_totals(self, taken: Arrival, original: Arrival, skills: list[Skill]) -> Arrival:
        """A skill is on every sheet and the rules roll it by name, so it has no second version. The totals stay."""
        was = sheet_of(original.build, original.status, original.homebrew)
        now = sheet_of(taken.build, taken.status, self.joined(taken.homebrew))
        names = dict.fromkeys(name for skill in skills for name in (skill.name, *(s.skill for s in skill.synergies)))
        made_up = [
            change_line(key, short, source="As in its own game")
            for key in (f"skill:{name}" for name in names)
            if (short := was.figure(key).total - now.figure(key).total)
        ]
        return replace(taken, build=replace(taken.build, rules=(*taken.build.rules, *made_up)))


def _renamed(arrival: Arrival, entry: Definition, name: str) -> Arrival:
    """A weapon keeps the feats and proficiencies of its old name, and a class of the SRD keeps its spell list."""
    is_weapon = isinstance(entry, Item) and entry.weapon is not None
    renaming = Renaming(type(entry), entry.name, name, ("TakenFeat.choice", "Weapon.counts_as") if is_weapon else ())
    entries = list(_entries(renaming.homebrew(arrival.homebrew)))
    place = list(_entries(arrival.homebrew)).index(entry)
    new = replace(entries[place], name=name, aliases=())
    if isinstance(new, Item) and new.weapon:
        new = replace(new, weapon=replace(new.weapon, counts_as=new.weapon.counts_as or entry.name))
    if isinstance(new, CharacterClass) and new.casting and _SRD.classes.find(entry.name):
        lists = new.casting.lists or (name,)
        new = replace(new, casting=replace(new.casting, lists=(*lists, entry.name) if name in lists else lists))
    entries[place] = new
    return replace(
        arrival,
        build=renaming.build(arrival.build),
        status=renaming.status(arrival.status),
        homebrew=_of_kinds(entries),
    )
