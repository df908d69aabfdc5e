"""Carrying an entry's new name to everything that holds the old one."""

from functools import cache
from typing import NamedTuple, TypeVar, cast

from msgspec import Struct

from woundbook_rules.base.record import replace
from woundbook_rules.content.naming import name_key, split_choice
from woundbook_rules.model.build import Build
from woundbook_rules.model.definitions import (
    CharacterClass,
    Definition,
    Domain,
    EffectDefinition,
    Feat,
    Item,
    Race,
    Skill,
    Spell,
)
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.model.status import Status

T = TypeVar("T")
Named = tuple[type[Definition], str]

_HOLDERS: dict[type[Definition], str] = {
    Race: "Build.race",
    CharacterClass: "Level.class_name Level.advances Build.spellbooks Status.cast Spell.levels Casting.lists "
    "Race.favored_class Prerequisites.classes Uses.full_class",
    Skill: "Level.ranks Build.ranks Build.class_skills Build.pinned_skills CharacterClass.skills Synergy.skill "
    "Prerequisites.ranks TakenFeat.choice",
    Feat: "TakenFeat.name Prepared.metamagic Build.texts Prerequisites.feats Race.feats Feature.feats Item.feats"
    " Domain.bonus_feat CharacterClass.feats Domain.feats Feat.feats EffectDefinition.feats Feature.feat_options",
    Item: "Gear.item TakenFeat.choice Weapon.ammunition Weapon.counts_as",
    Spell: "Spellbook.known Prepared.spell Gear.spell Build.texts Item.spell Domain.spells Uses.spell",
    Domain: "Spellbook.domains",
    EffectDefinition: "Effect.name Spell.effect Spell.ends Item.effect Uses.effect Affliction.effect "
    "EffectDefinition.then EffectDefinition.includes EffectDefinition.replaces",
}
"""The fields that hold names of each kind, whether as text, as a tuple or as the keys of a dictionary."""
_WITH_CHOICE = (Feat, Skill)


@cache
def _kinds_held(owner: str, field: str) -> tuple[type[Definition], ...]:
    return tuple(kind for kind, holders in _HOLDERS.items() if f"{owner}.{field}" in holders.split())


def names_held(value: object) -> set[Named]:
    """Each kind and `name_key` that builds, statuses or entries refer to, whether there is such an entry or not."""
    found: set[Named] = set()
    seen: set[int] = set()

    def search(part: object, kinds: tuple[type[Definition], ...]) -> None:
        if isinstance(part, str):
            found.update((kind, name_key(part)) for kind in kinds)
            found.update((kind, name_key(split_choice(part)[0])) for kind in kinds if kind in _WITH_CHOICE)
        elif isinstance(part, tuple | dict):
            for entry in part:
                search(entry, kinds)
            for entry in part.values() if isinstance(part, dict) else ():
                search(entry, ())
        elif isinstance(part, Struct) and id(part) not in seen:
            seen.add(id(part))
            for field in part.__struct_fields__:
                if inner := getattr(part, field):
                    search(inner, _kinds_held(type(part).__name__, field))

    search(value, ())
    return found


class Renaming(NamedTuple):
    """The holders in `spared` keep the old name."""

    kind: type[Definition]
    old: str
    new: str
    spared: tuple[str, ...] = ()

    def build(self, build: Build) -> Build:
        if self.kind in (Race, CharacterClass):
            choices = {self._choice_key(key): option for key, option in build.choices.items()}
            build = replace(build, choices=choices)
        return self._within(build)

    def status(self, status: Status) -> Status:
        return self._within(status)

    def homebrew(self, homebrew: Homebrew) -> Homebrew:
        return self._within(homebrew)

    def _choice_key(self, key: str) -> str:
        owner, colon, feature = key.partition(":")
        name, space, level = owner.rpartition(" ")
        return f"{self._within(name, holds=True)}{space}{level}{colon}{feature}"

    def _holds(self, owner: str, field: str) -> bool:
        return self.kind in _kinds_held(owner, field) and f"{owner}.{field}" not in self.spared

    def _within(self, value: T, *, holds: bool = False) -> T:
        found: object = value
        if isinstance(value, Struct):
            owner = type(value).__name__
            fields = {f: self._within(getattr(value, f), holds=self._holds(owner, f)) for f in value.__struct_fields__}
            found = type(value)(**fields)
        elif isinstance(value, tuple):
            found = tuple(self._within(entry, holds=holds) for entry in value)
        elif isinstance(value, dict):
            found = {self._within(key, holds=holds): self._within(entry) for key, entry in value.items()}
        elif holds and isinstance(value, str) and name_key(value) == name_key(self.old):
            found = self.new
        elif holds and isinstance(value, str) and self.kind in _WITH_CHOICE:
            name, choice = split_choice(value)
            found = f"{self.new} ({choice})" if name_key(name) == name_key(self.old) else value
        return cast(T, found)
