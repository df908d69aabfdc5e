"""Everything that bears on a sheet, gathered into one index of modifiers and flags."""

from collections.abc import Iterable
from typing import NamedTuple

from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import fold
from woundbook_rules.content.library import Library, name_key, target_key
from woundbook_rules.model.definitions import EffectDefinition, Trait, Uses
from woundbook_rules.model.modifiers import STACKING_TYPES, Modifier
from woundbook_rules.model.status import Effect

CHOICE = "{choice}"


class Grant(Record, frozen=True):
    """What one race, feature, feat, item or effect gives at `level`, with its scales and choice worked out."""

    source: str
    modifiers: tuple[Modifier, ...] = ()
    flags: tuple[str, ...] = ()
    uses: tuple[Uses, ...] = ()
    level: int = 1


def grant_of(trait: Trait, source: str, level: int, choice: str = "") -> Grant:
    flags = tuple(flag.replace(CHOICE, choice) for flag in trait.flags)
    return Grant(source, resolved(trait.modifiers, source, level, choice), flags, trait.uses, level)


def resolved(modifiers: Iterable[Modifier], source: str, level: int, choice: str = "") -> tuple[Modifier, ...]:
    """Parts of one grant that would stack are joined, lest they be taken for the same source counted twice."""
    joined: dict[object, Modifier] = {}
    for place, given in enumerate(modifiers):
        modifier = replace(
            given,
            target=given.target.replace(CHOICE, choice),
            when=given.when.replace(CHOICE, choice or "the one chosen"),
            value=given.value + (given.scale.at(level) if given.scale else 0),
            source=given.source or source,
            scale=None,
        )
        joins = given.type in STACKING_TYPES and not given.source and source
        key = (modifier.target, given.type, given.when, given.needs) if joins else place
        if (first := joined.get(key)) and first.ability and modifier.ability:
            key = place
        elif first:
            modifier = replace(first, value=first.value + modifier.value, ability=first.ability or modifier.ability)
        joined[key] = modifier
    return tuple(joined.values())


class Pool:
    def __init__(self, grants: Iterable[Grant]) -> None:
        self.grants = tuple(grants)
        self.flags = frozenset(target_key(flag) for grant in self.grants for flag in grant.flags)
        self.by_target: dict[str, list[Modifier]] = {}
        for grant in self.grants:
            for modifier in grant.modifiers:
                self.by_target.setdefault(target_key(modifier.target), []).append(modifier)

    def has(self, flag: str) -> bool:
        return target_key(flag) in self.flags

    def subjects(self, family: str) -> list[str]:
        """What follows the colon in each flag of a family such as `strikes_as`."""
        flags = (fold(flag).partition(":") for grant in self.grants for flag in grant.flags)
        return [subject.strip() for kind, _, subject in flags if kind == family]


class Working(NamedTuple):
    effect: Effect
    definition: EffectDefinition | None

    def grant(self) -> Grant:
        effect, trait = self.effect, self.definition or Trait(self.effect.name)
        if effect.modifiers:
            trait = replace(trait, modifiers=trait.modifiers + effect.modifiers)
        return grant_of(trait, effect.title, effect.level, effect.choice)


def working_effects(effects: Iterable[Effect], library: Library) -> list[Working]:
    """The effects with the conditions that they bring, less those that another replaces."""
    working = [Working(effect, library.effects.find(effect.name)) for effect in effects]
    present = {name_key(entry.effect.name) for entry in working}
    for _, definition in working:  # The list grows, so that included conditions bring theirs in turn.
        for name in definition.includes if definition else ():
            if name_key(name) not in present and (included := library.effects.find(name)):
                present.add(name_key(name))
                working.append(Working(Effect(included.name), included))
    replaced = {name_key(name) for _, definition in working if definition for name in definition.replaces}
    return [entry for entry in working if name_key(entry.effect.name) not in replaced]
