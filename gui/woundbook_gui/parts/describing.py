"""An entry of the tables in a line of words."""

from collections.abc import Iterator

from woundbook_rules.content.flags import FLAG_FAMILIES, FLAGS

from woundbook_rules.base.clock import duration_text
from woundbook_rules.base.text import counted, plain, signed
from woundbook_rules.building.measures import gold_text, pounds_text
from woundbook_rules.model.basics import ABILITIES, ABILITY_NAMES
from woundbook_rules.model.definitions import (
    Affliction,
    CharacterClass,
    Definition,
    Domain,
    Feature,
    Item,
    Poison,
    Race,
    Skill,
    Spell,
    Trait,
)
from woundbook_rules.sheet.names import modifier_text

_LONGEST_TEXT = 200


def flag_text(flag: str) -> str:
    family, _, subject = flag.partition(":")
    return f"{FLAG_FAMILIES[family]}: {subject}" if subject and family in FLAG_FAMILIES else FLAGS.get(flag, flag)


def flag_named(text: str) -> str:
    """The flag that `flag_text` words so. Anything else is kept as a label."""
    family, _, subject = (part.strip() for part in text.partition(":"))
    keys = {words.casefold(): key for key, words in (FLAGS | FLAG_FAMILIES).items()}
    return (
        f"{keys[family.casefold()]}:{subject}"
        if subject and family.casefold() in keys
        else keys.get(text.casefold(), text)
    )


def adjustments(race: Race) -> str:
    return ", ".join(f"{signed(m.value)} {m.target.capitalize()}" for m in race.modifiers if m.target in ABILITIES)


def class_saves(entry: CharacterClass) -> str:
    return ", ".join(save.capitalize() for save in entry.good_saves) or "None"


def class_casting(entry: CharacterClass) -> str:
    if casting := entry.casting:
        return f"{'Arcane' if casting.arcane else 'Divine'}, {casting.ability.capitalize()}"
    return "Advances casting" if entry.advances else ""


def affliction_text(harm: Affliction) -> str:
    if harm.effect:
        return harm.effect + (f" for {harm.dice} × {duration_text(harm.unit)}" if harm.dice else "")
    what = f"{ABILITY_NAMES[harm.ability]} {'drain' if harm.drain else 'damage'}" if harm.ability else "hit points"
    return f"{harm.dice or 0} {what}"


def details(entry: Definition) -> str:
    return " · ".join(filter(None, (*_facts(entry), *_grants(entry), plain(entry.text[:_LONGEST_TEXT]))))


def _grants(entry: Definition) -> Iterator[str]:
    if isinstance(entry, Trait):
        yield from map(modifier_text, entry.modifiers)
        yield from (flag_text(flag) for flag in entry.flags if not isinstance(entry, CharacterClass))
        yield from (uses.name for uses in entry.uses if uses.name != entry.name)
        yield from entry.feats


def _facts(entry: Definition) -> Iterator[str]:
    match entry:
        case Race():
            yield f"{entry.size.capitalize()} {entry.type.lower()}"
            yield counted(entry.hit_dice, "racial Hit Die").replace("Dies", "Dice") if entry.hit_dice else ""
            yield from (feature.name for feature in entry.features)
        case CharacterClass():
            yield f"d{entry.hit_die}, {counted(entry.max_level, 'level')}"
            firsts: dict[str, int] = {}
            for feature in sorted(entry.features, key=lambda feature: feature.level):
                firsts.setdefault(feature.name, feature.level)
            yield from (f"{name} ({level})" for name, level in firsts.items())
        case Feature():
            yield counted(entry.bonus_feats, "bonus feat") if entry.bonus_feats else ""
            yield " or ".join(entry.options)
        case Skill():
            yield ABILITY_NAMES[entry.ability] if entry.ability else "No ability"
            yield "trained only" * entry.trained_only
        case Item():
            yield from (entry.category.capitalize(), gold_text(entry.cost), pounds_text(entry.weight))
            yield entry.weapon.dice if entry.weapon else f"AC {signed(entry.armor.bonus)}" if entry.armor else ""
        case Spell():
            yield from (entry.school, ", ".join(f"{name} {level}" for name, level in entry.levels.items()))
        case Domain():
            yield ", ".join(filter(None, entry.spells))
        case Poison():
            yield f"{entry.delivery.capitalize()} DC {entry.dc}"
            yield from (", ".join(map(affliction_text, stage)) for stage in (entry.initial, entry.secondary))
