"""Keeping a later action pointed at what it meant, when an earlier step has changed under it."""

import re
from functools import partial
from itertools import zip_longest
from typing import Literal, TypeVar, cast

from woundbook_rules.actions.building import ChangeLevel
from woundbook_rules.actions.editing import EditSheet, Rebuild
from woundbook_rules.actions.figures import SetOwnAttack, SetOwnRules
from woundbook_rules.actions.gear import ChangeGear
from woundbook_rules.actions.triage import Triage
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record, replace
from woundbook_rules.engine.action import Action, Together
from woundbook_rules.engine.system import system_of
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.game import Game
from woundbook_rules.model.health.declared import DeclaredHealth
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.play.play import Outcome

Draft = TypeVar("Draft")
Kind = Literal["wound", "gear"]

# The fields by which actions name one of a creature's own wounds or possessions.
ID_FIELDS: dict[str, Kind] = {"wound": "wound", "gear_id": "gear", "inside": "gear"}
_NAMING_A_WEAPON = ("attack", "key")
_WEAPON = re.compile(r"(?<=\bgear )[0-9]+")
_GONE = 0
_ABSENT = object()
_DIFFERENT = "It edited a part of the sheet that is now different."
# Actions that hold a whole list of the build, under its name there; and those that hold a `place` in one.
_WHOLE_LISTS: dict[type[Action], str] = {SetOwnRules: "rules"}
_PLACES: dict[type[Action], str] = {SetOwnAttack: "attacks", ChangeLevel: "levels"}


def _ids(creature: Creature | None) -> dict[tuple[Kind, bool], list[int]]:
    """By-products are listed apart, since one may open in the same step as a wound of another cause."""
    health = creature.health if creature else None
    apart = health is not None and not isinstance(health, DeclaredHealth)
    wounds = system_of(health, Homebrew()).separate_wounds(health) if health and apart else []
    return {
        ("wound", False): [wound.id for wound in wounds if not wound.by_product],
        ("wound", True): [wound.id for wound in wounds if wound.by_product],
        ("gear", False): [gear.id for gear in creature.build.gear] if creature else [],
    }


def _made_by(step: Outcome) -> dict[tuple[int, Kind, bool, int], int]:
    """The ids of what a step brought into being, by creature, kind and order."""
    earlier = {creature.id: creature for creature in step.before.creatures}
    made: dict[tuple[int, Kind, bool, int], int] = {}
    for creature in step.game.creatures:
        if creature is not earlier.get(creature.id):
            known = _ids(earlier.get(creature.id))
            for kind, ids in _ids(creature).items():
                new = sorted(set(ids).difference(known[kind]))
                made |= {(creature.id, *kind, order): each for order, each in enumerate(new)}
    return made


def _rebased(draft: Draft, drafted_on: Draft, now: Draft) -> Draft:
    """A whole value from a dialog keeps only what the dialog changed, or it would bring back what was amended."""
    found: object
    if draft == drafted_on or now == drafted_on:
        found = now if draft == drafted_on else draft
    elif isinstance(draft, tuple) and isinstance(drafted_on, tuple) and isinstance(now, tuple):
        found = _relisted(draft, drafted_on, now)
    elif isinstance(draft, dict) and isinstance(drafted_on, dict) and isinstance(now, dict):
        values = {key: _rebased(*(each.get(key, _ABSENT) for each in (draft, drafted_on, now))) for key in now | draft}
        found = {key: value for key, value in values.items() if value is not _ABSENT}
    elif isinstance(now, Record) and type(draft) is type(drafted_on) is type(now):
        fields = now.__struct_fields__
        found = replace(now, **{f: _rebased(*(getattr(each, f) for each in (draft, drafted_on, now))) for f in fields})
    elif now == draft:
        found = now
    else:
        raise Refusal(_DIFFERENT)
    return cast(Draft, found)


def _relisted(draft: tuple[object, ...], drafted_on: tuple[object, ...], now: tuple[object, ...]) -> tuple[object, ...]:
    """Adds, removes and exchanges in `now` the entries that the draft did."""
    added, gone, entries = list(draft), [], list(now)
    for entry in drafted_on:
        added.remove(entry) if entry in added else gone.append(entry)
    for old, new in zip_longest(gone, added, fillvalue=_ABSENT):
        if old is _ABSENT:
            entries.append(new)
        elif old in entries:
            place = entries.index(old)
            entries[place : place + 1] = [] if new is _ABSENT else [new]
        elif new is not _ABSENT:
            raise Refusal(_DIFFERENT)
    return tuple(entries)


def _replaced(place: int, was: tuple[object, ...], now: tuple[object, ...]) -> int:
    """Where the entry that was at this place is now."""
    if len(was) == len(now) or not 0 <= place < len(was):
        return place
    twins = [at for at, entry in enumerate(now) if entry == was[place]]
    if not twins:
        raise Refusal(_DIFFERENT)
    return twins[min(was[:place].count(was[place]), len(twins) - 1)]


class References:
    """A wound or a possession is the same one if the same step made it, whatever its id is now."""

    def __init__(self) -> None:
        self._now: dict[tuple[int, Kind, int], int] = {}

    def follow(self, old: Outcome, new: Outcome | None) -> None:
        remade = _made_by(new) if new else {}
        for origin, was in _made_by(old).items():
            self._now[origin[0], origin[1], was] = remade.get(origin, _GONE)

    def translate(self, action: Action, old: Game, new: Game) -> Action:
        """The action that was played on `old`, as it would be said of `new`."""
        if isinstance(action, Together):
            return replace(action, actions=tuple(self.translate(part, old, new) for part in action.actions))
        if isinstance(action, Triage):
            skip = ((creature, wound and self._id(creature, "wound", wound)) for creature, wound in action.skip)
            return replace(action, skip=frozenset(skip))
        if isinstance(action, Rebuild):
            builds = (game.creature(action.target).build for game in (old, new))
            return replace(action, build=_rebased(action.build, *builds))
        if isinstance(action, EditSheet) and (field := (_WHOLE_LISTS | _PLACES).get(type(action))):
            was, now = (getattr(game.creature(action.target).build, field) for game in (old, new))
            if type(action) in _WHOLE_LISTS:
                return replace(action, **{field: _rebased(getattr(action, field), was, now)})
            place = getattr(action, "place", None)
            return action if place is None else replace(action, place=_replaced(place, was, now))
        if isinstance(action, ChangeGear):
            return self._regeared(action, old, new)
        owner = getattr(action, "attacker", None) or getattr(action, "target", None)
        return action if owner is None else self._renumbered(action, owner)

    def _id(self, creature: int, kind: Kind, was: int) -> int:
        return self._now.get((creature, kind, was), was)

    def _renumbered(self, action: Action, owner: int) -> Action:
        changes: dict[str, object] = {}
        for field in action.__struct_fields__:
            value = getattr(action, field)
            if field in ID_FIELDS and isinstance(value, int):
                changes[field] = self._id(owner, ID_FIELDS[field], value)
            elif field in _NAMING_A_WEAPON and isinstance(value, str):
                changes[field] = _WEAPON.sub(partial(self._weapon, owner), value)
        return replace(action, **changes)

    def _weapon(self, owner: int, found: re.Match[str]) -> str:
        return str(self._id(owner, "gear", int(found[0])))

    def _regeared(self, action: ChangeGear, old: Game, new: Game) -> Action:
        ids = (action.gear.id, self._id(action.target, "gear", action.gear.id))
        was, now = (
            next((gear for gear in game.creature(action.target).build.gear if gear.id == wanted), None)
            for game, wanted in zip((old, new), ids, strict=True)
        )
        if not (was and now):
            return replace(action, gear=replace(action.gear, id=ids[1]))
        # A count that was typed outright holds, whatever it was before.
        counts = {f: new for f in ("quantity", "charges") if (new := getattr(action.gear, f)) != getattr(was, f)}
        return replace(action, gear=_rebased(action.gear, was, replace(now, **counts)))
