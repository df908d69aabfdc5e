"""Figures and modifiers in words, and modifiers read from words."""

import re

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.text import capitalized, fold, plain, signed
from woundbook_rules.content.library import Library, name_key, target_key
from woundbook_rules.model.basics import ABILITIES, ABILITY_NAMES, ENERGIES, SCHOOLS
from woundbook_rules.model.modifiers import BONUS_TYPES, Modifier
from woundbook_rules.sheet.pool import CHOICE
from woundbook_rules.sheet.skills import known_skill

_NAMES = {
    **{str(ability): name for ability, name in ABILITY_NAMES.items()},
    "hp_max": "Hit points",
    "ac": "AC",
    "touch": "Touch AC",
    "flat_footed": "Flat-footed AC",
    "armor": "Armor",
    "natural_armor": "Natural armor",
    "fort": "Fortitude",
    "ref": "Reflex",
    "will": "Will",
    "saves": "All saves",
    "init": "Initiative",
    "bab": "Base attack",
    "grapple": "Grapple",
    "speed": "Speed",
    "size": "Size",
    "attack": "Attacks",
    "damage": "Damage",
    "confirm": "Confirming criticals",
    "sneak_attack": "Sneak attack dice",
    "flurry": "Flurry attack rolls",
    "flurry_attacks": "Extra flurry attacks",
    "skills": "All skills",
    "checks": "Ability checks",
    "sr": "Spell resistance",
    "fast_healing": "Fast healing",
    "damage_save": "Damage save",
    "caster_level": "Caster level",
    "spell_dc": "Spell DC",
    "skill_points": "Skill points a level",
}
_PATTERNS = {
    "skill": "{}",
    "skills": "{} skills",
    "check": "{} check",
    "attack": "{} attacks",
    "damage": "{} damage",
    "resist": "{} resistance",
    "dr": "DR/{}",
    "uses": "{} uses",
    "caster_level": "{} caster level",
    "spell_dc": "{} spell DC",
    "slots": "{} spell slots",
    "to_hit": "Attack bonus",
    "damage_bonus": "Damage bonus",
}
_SHORT = {
    "hp": "hp_max",
    "armor class": "ac",
    "save": "saves",
    "saving throws": "saves",
    "hit": "attack",
    "attack rolls": "attack",
    "dr": "dr:-",
}
_CHOOSABLE = ("skill", "skills", "check", "attack", "damage", "resist", "spell_dc", "caster_level")
_DERIVED = ("touch", "flat_footed")
_WAYS = ("melee", "ranged", "thrown", "natural")
_OVERCOMERS = ("-", "magic", "adamantine", "silver", "cold iron", "good", "evil", "bludgeoning", "piercing", "slashing")
_MODIFIER = re.compile(
    rf"([+-]) ?([0-9]+) (?:({'|'.join(BONUS_TYPES)}) (?=.))?(?:(?:bonus|penalty) )?(?:(?:to|on) )?(.+)"
)
_CIRCUMSTANCE = re.compile(r" (?=(?:against|vs\.?|when|while|if) )")


def figure_name(key: str) -> str:
    """The name of a figure or of a modifier's target."""
    kind, colon, subject = key.partition(":")
    if not colon or kind not in _PATTERNS:
        return _NAMES.get(key, key)
    if (kind, subject) == ("skill", CHOICE):
        return "Chosen skill"
    subject = {"-": "—", CHOICE: "chosen"}.get(subject) or (subject in ABILITIES and _NAMES[subject]) or subject
    name = _PATTERNS[kind].format(subject)
    return capitalized(name)


def targets(library: Library) -> list[str]:
    """The targets to offer in an editor of modifiers."""
    return [
        *(key for key in _NAMES if key not in _DERIVED),
        *(f"{kind}:{way}" for kind in ("attack", "damage") for way in _WAYS),
        *(f"{kind}:{ability}" for kind in ("check", "skills") for ability in ABILITIES),
        *(f"dr:{overcomer}" for overcomer in _OVERCOMERS),
        *(f"resist:{energy}" for energy in ENERGIES),
        *(f"spell_dc:{school}" for school in SCHOOLS),
        *(f"skill:{skill.name}" for skill in library.skills),
    ]


def find_target(library: Library, text: str) -> str | None:
    """A target or figure by its key or its name: `fort`, "Fortitude", "melee damage", "Craft (bows)"."""
    typed = fold(text)
    if skill := known_skill(library, plain(text).removeprefix("skill:")):
        return f"skill:{skill.name}"
    for key in (*targets(library), *_DERIVED):
        if name_key(typed) in (name_key(figure_name(key)), name_key(key)):
            return key
    kind, _, subject = plain(text).partition(":")
    if fold(subject) == CHOICE and fold(kind) in _CHOOSABLE:
        return f"{fold(kind)}:{CHOICE}"
    if subject and fold(kind) in ("attack", "damage", "dr", "uses"):
        return f"{fold(kind)}:{subject.strip()}"
    return _SHORT.get(typed)


def checked_modifiers(library: Library, modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    """Refuses a modifier that would change nothing because its target is misspelt."""
    known = set(map(target_key, targets(library))) if modifiers else set()
    for modifier in modifiers:
        kind, _, subject = modifier.target.partition(":")
        if target_key(modifier.target) not in known and not (subject and fold(kind) in _PATTERNS):
            raise Refusal(f"“{modifier.target}” is not something that a modifier can change.")
    return modifiers


def parse_modifier(library: Library, text: str) -> Modifier:
    """Reads "+2 morale to attack" or "-1 Will against fear"."""
    found = _MODIFIER.fullmatch(fold(text)[:400])
    if not found or len(found[2]) > 6 or int(found[2]) > MAX_AMOUNT:
        raise Refusal(f"“{text.strip()}” is not a modifier. Write it as +2 morale to attack, or -1 AC.")
    what, *when = _CIRCUMSTANCE.split(found[4], maxsplit=1)
    kind = next((kind for kind in BONUS_TYPES if kind == found[3]), None) or "untyped"
    if (kind, what) == ("natural", "armor"):
        what = "ac"
    if (target := find_target(library, what)) is None or target in _DERIVED:
        raise Refusal(f"“{what}” is not something that a modifier can change. Try attack, AC, saves, Str or a skill.")
    return Modifier(target, int(found[1] + found[2]), kind, when="".join(when))


def modifier_text(modifier: Modifier) -> str:
    """As in "+2 morale to Will against fear"."""
    scale = modifier.scale
    amount = [signed(modifier.value + (scale.at(1) if scale else 0))]
    if modifier.ability:
        amount = [*(amount if modifier.value or scale else ()), f"+{modifier.ability.capitalize()} bonus"]
    kind = "" if modifier.type == "untyped" else modifier.type
    words = [*amount, kind, "to", figure_name(modifier.target), modifier.when, "(grows with level)" if scale else ""]
    return " ".join(filter(None, words))
