"""Carrying an entry's new name to everything that holds the old one."""

from typing import NamedTuple, TypeVar, cast

from msgspec import Struct

from woundbook_rules.base.record import replace
from woundbook_rules.sheet.build import Build
from woundbook_rules.sheet.definitions import (
    CharacterClass,
    Definition,
    Domain,
    EffectDefinition,
    Feat,
    Homebrew,
    Item,
    Race,
    Skill,
    Spell,
)
from woundbook_rules.sheet.library import name_key
from woundbook_rules.sheet.status import Status

T = TypeVar("T")

_HOLDERS: dict[type[Definition], str] = {
    Race: "Build.race",
    CharacterClass: "Level.class_name Level.advances Build.spellbooks Status.cast Spell.levels Casting.lists "
    "Race.favored_class Prerequisites.classes",
    Skill: "Level.ranks Build.ranks Build.class_skills Build.pinned_skills CharacterClass.skills Synergy.skill "
    "Prerequisites.ranks TakenFeat.choice",
    Feat: "TakenFeat.name Prepared.metamagic Build.texts Prerequisites.feats Race.feats Feature.feats Item.feats"
    " Domain.bonus_feat",
    Item: "Gear.item TakenFeat.choice Weapon.ammunition Weapon.counts_as",
    Spell: "Spellbook.known Prepared.spell Gear.spell Build.texts Item.spell Domain.spells Uses.spell",
    Domain: "Spellbook.domains",
    EffectDefinition: "Effect.name Spell.effect Spell.ends Item.effect Uses.effect Affliction.effect "
    "EffectDefinition.then EffectDefinition.includes EffectDefinition.replaces",
}
"""The fields that hold names of each kind, whether as text, as a tuple or as the keys of a dictionary."""


class Renaming(NamedTuple):
    kind: type[Definition]
    old: str
    new: str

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

    def _within(self, value: T, *, holds: bool = False) -> T:
        found: object = value
        if isinstance(value, Struct):
            holders, owner = _HOLDERS.get(self.kind, "").split(), type(value).__name__
            fields = {
                f: self._within(getattr(value, f), holds=f"{owner}.{f}" in holders) for f in value.__struct_fields__
            }
            found = type(value)(**fields)
        elif isinstance(value, tuple):
            found = tuple(self._within(entry, holds=holds) for entry in value)
        elif isinstance(value, dict):
            found = {self._within(key, holds=holds): self._within(entry) for key, entry in value.items()}
        elif holds and isinstance(value, str) and name_key(value) == name_key(self.old):
            found = self.new
        return cast(T, found)
