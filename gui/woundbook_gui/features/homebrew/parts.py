"""Declarations of what several kinds of entry share: modifiers, uses, features, attacks and sums that grow."""

from collections.abc import Callable

from woundbook_rules.model.modifiers import Scale

from woundbook_gui.features.homebrew.controls import entry_of, long_text, one_of, seconds, some_of, words
from woundbook_gui.features.homebrew.form import Ask, Parts, Rows, part
from woundbook_gui.features.homebrew.lists import flags, modifiers, names, names_of
from woundbook_gui.parts.describing import affliction_text, details
from woundbook_rules.base.errors import Refusal
from woundbook_rules.model.basics import ABILITY_NAMES
from woundbook_rules.model.definitions import (
    Affliction,
    CharacterClass,
    EffectDefinition,
    Feat,
    Feature,
    Formula,
    OwnAttack,
    Skill,
    Spell,
    Synergy,
    Uses,
)
from woundbook_rules.sheet.attacks import TYPE_NAMES

FEAT_TAGS = ("general", "fighter", "metamagic", "item creation")

ability = one_of(ABILITY_NAMES)
damage_types = some_of({kind: name.capitalize() for kind, name in TYPE_NAMES.items()})
threat = one_of({low: f"{low}–20" if low < 20 else "20" for low in range(20, 14, -1)})
multiplier = one_of({times: f"×{times}" for times in range(1, 6)})
scale = part(
    Scale(),
    [
        [
            Ask("base", "Starts at"),
            Ask("gain", "Grows by"),
            Ask("every", "Every … levels"),
            Ask("after", "After level"),
            Ask("most", "Up to"),
        ]
    ],
)
formula = part(
    Formula("1d8"),
    [[Ask("dice", "Dice")], [Ask("times", "Rolled so many times", scale)], [Ask("bonus", "Plus", scale)]],
)

DESCRIPTION = [Ask("text", "Description", long_text)]


def _needs(what: str, *keys: str) -> Callable[[object], None]:
    def check(record: object) -> None:
        if not any(getattr(record, key) for key in keys):
            raise Refusal(f"Give it {what}.")

    return check


def _uses_text(uses: Uses) -> str:
    more = f" + {uses.ability.capitalize()}" if uses.ability else ""
    return f"{uses.count.at(1)}{more} a {uses.period}" + ", more with level" * bool(uses.count.gain or uses.times_level)


_uses = Parts(
    "uses a day",
    Uses(""),
    {
        "Uses": [
            [Ask("name", "Name"), Ask("period", "Each"), Ask("ability", "Plus the modifier of", ability)],
            [Ask("count", "How many", scale)],
            [
                Ask("effect", "Starts the effect", entry_of(EffectDefinition, new=True)),
                Ask("spell", "Casts the spell", entry_of(Spell)),
            ],
            [Ask("times_level", "The modifier is multiplied by the level"), Ask("heals", "Each use heals a point")],
            [Ask("full_class", "A use for each level in", entry_of(CharacterClass))],
        ]
    },
    {"Name": lambda uses: uses.name, "Uses": _uses_text},
    _needs("a name", "name"),
    size=(760, 460),
)

GRANTS: Rows = [
    [Ask("modifiers", "Modifiers", modifiers)],
    [Ask("flags", "Proficiencies, immunities and other qualities", flags)],
    [Ask("feats", "Feats granted", names(names_of(Feat)))],
    [Ask("uses", "Limited uses", _uses)],
]

features = Parts(
    "a feature",
    Feature(""),
    {
        "Feature": [[Ask("name", "Name", words(share=4)), Ask("level", "From level")], DESCRIPTION, *GRANTS],
        "Choices and limits": [
            [Ask("bonus_feats", "Bonus feats"), Ask("feat_options", "Chosen among", names(names_of(Feat, *FEAT_TAGS)))],
            [Ask("options", "Options, of which the player picks one", names())],
            [
                Ask("option", "Only with the option"),
                Ask("max_armor", "In armor up to"),
                Ask("unarmed", "Unarmed damage"),
            ],
            "A later feature of the same name takes this one’s place. That is how a feature improves.",
        ],
    },
    {"Level": lambda feature: str(feature.level), "Feature": lambda feature: feature.name, "What it does": details},
    _needs("a name", "name"),
    lambda feature: feature.level,
    (780, 580),
)

attacks = Parts(
    "an attack",
    OwnAttack("", natural=True),
    {
        "Attack": [
            [
                Ask("name", "Name"),
                Ask("count", "How many"),
                Ask("dice", "Damage"),
                Ask("extra", "Plus", words("1d6 fire")),
            ],
            [
                Ask("threat", "Threat", threat),
                Ask("multiplier", "Critical", multiplier),
                Ask(
                    "strength",
                    "Strength to damage",
                    one_of({1: "All of it", 1.5: "One and a half", 0.5: "Half", 0: "None"}),
                ),
                Ask("range", "Range in feet"),
            ],
            [Ask("types", "Damage type", damage_types)],
            [Ask(key, key.capitalize()) for key in ("natural", "secondary", "ranged", "touch", "finesse", "nonlethal")],
            [Ask("mundane_energy", "Its energy is not magical")],
        ]
    },
    {"Attack": lambda attack: attack.name, "Damage": lambda attack: f"{attack.count} × {attack.dice or 0}"},
    _needs("a name", "name"),
)

synergies = Parts(
    "a synergy",
    Synergy(""),
    {"Synergy": [[Ask("skill", "Five ranks give +2 on", entry_of(Skill)), Ask("when", "Only", words("always"))]]},
    {"Skill": lambda synergy: synergy.skill, "Only": lambda synergy: synergy.when or "always"},
    _needs("a skill", "skill"),
    size=(620, 240),
)


def afflictions(noun: str) -> Parts[Affliction]:
    rows: Rows = [
        [Ask("dice", "Dice"), Ask("ability", "Of damage to", one_of({None: "Hit points", **ABILITY_NAMES}))],
        [Ask("drain", "It is drain, and does not heal")],
        [
            Ask("effect", "Or else the condition", entry_of(EffectDefinition)),
            Ask("unit", "For the dice times", seconds),
        ],
    ]
    return Parts(
        noun,
        Affliction("1d4", "con"),
        {"Harm": rows},
        {"Harm": affliction_text},
        _needs("dice or a condition", "dice", "effect"),
        size=(620, 340),
    )
