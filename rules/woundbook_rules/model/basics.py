"""Abilities, sizes and the other fixed words of the rules."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
ABILITY_NAMES: dict[Ability, str] = dict(
    zip(ABILITIES, ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"), strict=True)
)
ABILITIES_BY_NAME = {name: ability for ability, name in ABILITY_NAMES.items()}

Size = Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
SIZES: tuple[Size, ...] = get_args(Size)
SIZE_MODIFIERS: dict[Size, int] = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))

Save = Literal["fort", "ref", "will"]
SAVES: tuple[Save, ...] = get_args(Save)
SAVE_WORDS: dict[str, Save] = {"fort": "fort", "fortitude": "fort", "ref": "ref", "reflex": "ref", "will": "will"}
SAVE_ABILITIES: dict[Save, Ability] = {"fort": "con", "ref": "dex", "will": "wis"}

Energy = Literal["acid", "cold", "electricity", "fire", "sonic", "force"]
ENERGIES: tuple[Energy, ...] = get_args(Energy)

DamageType = Literal["B", "P", "S", "M", "X"]
DAMAGE_TYPE_NAMES: dict[DamageType, str] = {
    "B": "Bludgeoning",
    "S": "Slashing",
    "P": "Piercing",
    "M": "Magic",
    "X": "Other",
}

BonusType = Literal[
    "untyped", "alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement", "inherent",
    "insight", "luck", "morale", "natural", "profane", "racial", "resistance", "sacred", "shield", "size",
]  # fmt: skip
BONUS_TYPES: tuple[BonusType, ...] = get_args(BonusType)

Coin = Literal["pp", "gp", "sp", "cp"]
COINS: tuple[Coin, ...] = get_args(Coin)

SCHOOLS = (
    "Abjuration",
    "Conjuration",
    "Divination",
    "Enchantment",
    "Evocation",
    "Illusion",
    "Necromancy",
    "Transmutation",
)
ALIGNMENTS = (
    "Lawful good",
    "Neutral good",
    "Chaotic good",
    "Lawful neutral",
    "Neutral",
    "Chaotic neutral",
    "Lawful evil",
    "Neutral evil",
    "Chaotic evil",
)

MAX_SCORE = 200
MAX_LEVELS = 100
MAX_HIT_DICE = 1_000
MAX_ENTRIES = 2_000
MAX_ATTACKS = 100

Score = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
LevelCount = Annotated[int, Meta(ge=0, le=MAX_HIT_DICE)]
SpellLevel = Annotated[int, Meta(ge=0, le=9)]
Ranks = Annotated[float, Meta(ge=0, le=MAX_HIT_DICE, multiple_of=0.5)]
Measure = Annotated[float, Meta(ge=0, le=10**9)]
"""Pounds or gold pieces."""
DiceText = Annotated[str, Meta(pattern=r"^(?:(?:[1-9]\d?d(?:[1-9]\d?|100)(?:[+-]\d{1,4})?)|\d{1,4})?\Z")]
"""`2d6`, `1d4+1`, `3`, or nothing."""


def ability_modifier(score: int | None) -> int:
    return 0 if score is None else score // 2 - 5


def steps_from_medium(size: Size) -> int:
    return SIZES.index(size) - SIZES.index("medium")


def resized(size: Size, steps: int) -> Size:
    return SIZES[max(0, min(len(SIZES) - 1, SIZES.index(size) + steps))]


def ordinal(count: int) -> str:
    suffix = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{suffix}"
