"""The tables decode, and every name in them leads somewhere. A misspelt one would silently do nothing."""

from collections import Counter

import pytest
from woundbook_rules.content.flags import FLAG_FAMILIES, FLAGS

from woundbook_rules.content.built_in import TABLES, built_in
from woundbook_rules.content.library import library_of
from woundbook_rules.content.naming import name_key, split_choice
from woundbook_rules.model.basics import SCHOOLS
from woundbook_rules.model.definitions import Feat
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.sheet.names import targets

LIBRARY = library_of(Homebrew())
OFFERED_TARGETS = set(targets(LIBRARY))


def traits():
    for owner in (*LIBRARY.races, *LIBRARY.classes):
        yield owner
        yield from owner.features
    for catalog in (LIBRARY.feats, LIBRARY.items, LIBRARY.domains, LIBRARY.effects):
        yield from catalog


def all_uses():
    return [uses for trait in traits() for uses in trait.uses]


def missing(catalog, names):
    return sorted({name for name in names if name and not catalog.find(name)})


def is_weapon(name):
    item = LIBRARY.items.find(name)
    return bool(item and item.weapon)


def is_skill(name):
    family, subject = split_choice(name)
    skill = LIBRARY.skills.find(family)
    return bool(skill) and (not subject or subject in skill.subjects)


def is_target(target):
    family, _, subject = target.partition(":")
    return (
        target in OFFERED_TARGETS
        or (family == "skill" and is_skill(subject))
        or (family in ("attack", "damage") and is_weapon(subject))
        or (family == "uses" and subject in {uses.name for uses in all_uses()})
    )


def is_flag(flag):
    family, colon, subject = flag.partition(":")
    match family:
        case _ if not colon:
            return family in FLAGS
        case "proficient" if subject in ("simple", "martial", "light", "medium", "heavy", "shield", "tower"):
            return True
        case "proficient" | "familiar" | "keen" | "rapid_reload":
            return is_weapon(subject)
        case "class_skill":
            return is_skill(subject)
    return family in FLAG_FAMILIES


def with_choices(trait, text):
    """The text with each thing that could be chosen in it."""
    examples = {"weapon": "Longsword", "skill": "Heal", "school": "Illusion", "energy": "fire", "ability": "str"}
    chooser = next((feat for feat in built_in(Feat) if feat.name == getattr(trait, "bonus_feat", "")), trait)
    choices = getattr(trait, "options", ()) or [examples.get(getattr(chooser, "choose", ""), "{choice}")]
    return {text.replace("{choice}", choice) for choice in choices}


@pytest.mark.parametrize("kind", TABLES, ids=lambda kind: TABLES[kind][0])
def test_a_table_decodes_and_no_name_hides_another(kind):
    names = Counter(name_key(name) for entry in built_in(kind) for name in (entry.name, *entry.aliases))
    assert names
    assert [name for name, count in names.items() if count > 1] == []


def test_every_modifier_has_a_real_target():
    used = {text for trait in traits() for each in trait.modifiers for text in with_choices(trait, each.target)}
    assert sorted(target for target in used if not is_target(target)) == []


def test_every_modifier_is_worth_something():
    assert [t.name for t in traits() for each in t.modifiers if not (each.value or each.scale or each.ability)] == []


def test_every_flag_has_a_meaning():
    flags = {text for trait in traits() for flag in trait.flags for text in with_choices(trait, flag)}
    assert sorted(flag for flag in flags if not is_flag(flag)) == []


def test_named_effects_exist():
    names = [each.effect for each in (*all_uses(), *LIBRARY.items, *LIBRARY.spells)]
    names += [name for effect in LIBRARY.effects for name in (*effect.includes, *effect.replaces, effect.then)]
    names += [name for spell in LIBRARY.spells for name in spell.ends if name != "poison"]
    names += [harm.effect for poison in LIBRARY.poisons for harm in (*poison.initial, *poison.secondary)]
    assert missing(LIBRARY.effects, names) == []


def test_named_spells_exist():
    names = [each.spell for each in (*all_uses(), *LIBRARY.items)]
    names += [name for domain in LIBRARY.domains for name in domain.spells]
    assert missing(LIBRARY.spells, names) == []


def test_named_feats_exist():
    tags = {tag for feat in LIBRARY.feats for tag in feat.tags}
    names = [name for trait in traits() for name in (*trait.feats, *getattr(trait, "feat_options", ()))]
    names += [name for feat in LIBRARY.feats for name in feat.needs.feats]
    whole = [name if LIBRARY.feats.find(name) else split_choice(name)[0] for name in names if name not in tags]
    assert missing(LIBRARY.feats, whole) == []


def test_named_skills_exist():
    names = [name for each in LIBRARY.classes for name in each.skills]
    names += [synergy.skill for skill in LIBRARY.skills for synergy in skill.synergies]
    names += [name for feat in LIBRARY.feats for name in feat.needs.ranks]
    assert missing(LIBRARY.skills, names) == []


def test_named_classes_exist():
    names = [name for race in LIBRARY.races for name in (race.type, race.favored_class)]
    names += [name for spell in LIBRARY.spells for name in spell.levels]
    names += [name for feat in LIBRARY.feats for name in feat.needs.classes]
    names += [uses.full_class for uses in all_uses()]
    assert missing(LIBRARY.classes, names) == []


def test_named_items_exist():
    weapons = [item.weapon for item in LIBRARY.items if item.weapon]
    assert missing(LIBRARY.items, [name for weapon in weapons for name in (weapon.ammunition, weapon.counts_as)]) == []


def test_a_feature_for_an_option_has_that_option_on_offer():
    for each in LIBRARY.classes:
        offered = {option for feature in each.features for option in feature.options}
        assert {feature.option for feature in each.features} - {""} <= offered, each.name


def test_every_spell_can_be_learned_and_every_slot_can_be_filled():
    in_domains = {name for domain in LIBRARY.domains for name in domain.spells}
    assert [spell.name for spell in LIBRARY.spells if not spell.levels and spell.name not in in_domains] == []
    assert {spell.school for spell in LIBRARY.spells} == {*SCHOOLS, "Universal"}
    assert {len(domain.spells) for domain in LIBRARY.domains} == {9}
    for each in LIBRARY.classes:
        slots = each.casting.slots[-1] if each.casting else ()
        listed = {spell.levels[each.name] for spell in LIBRARY.spells if each.name in spell.levels}
        assert listed == {level for level, count in enumerate(slots) if count}, each.name
