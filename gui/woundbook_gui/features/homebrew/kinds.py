"""The form of each kind of entry, page by page."""

from woundbook_gui.features.homebrew import readers
from woundbook_gui.features.homebrew.controls import entry_of, one_of, pairs, seconds, slot_rows, some_of, typed, words
from woundbook_gui.features.homebrew.form import Ask, Pages, Rows, part
from woundbook_gui.features.homebrew.lists import domain_spells, names, names_of
from woundbook_gui.features.homebrew.parts import (
    DESCRIPTION,
    FEAT_TAGS,
    GRANTS,
    ability,
    afflictions,
    attacks,
    damage_types,
    features,
    formula,
    multiplier,
    synergies,
    threat,
)
from woundbook_gui.kit.widgets.form import short_text, whole
from woundbook_rules.base.errors import Refusal
from woundbook_rules.building.measures import parse_gold, parse_pounds, parse_ranks
from woundbook_rules.content.library import Library
from woundbook_rules.content.targets import figure_name
from woundbook_rules.model import definitions as d
from woundbook_rules.model.basics import ABILITY_NAMES, MAX_LEVELS, MAX_SCORE, SAVES, SCHOOLS, SIZES
from woundbook_rules.sheet.names import find_target
from woundbook_rules.sheet.skills import known_skill


def _class_name(library: Library, text: str) -> str:
    """A class that is not in the tables may be the next one to be made."""
    found = library.classes.find(text)
    return found.name if found else short_text(text)


def _ability_key(library: Library, text: str) -> str:
    if (key := find_target(library, text)) not in ABILITY_NAMES:
        raise Refusal(f"“{text}” is not an ability. Write Str, Dex, Con, Int, Wis or Cha.")
    return str(key)


def _skill_name(library: Library, text: str) -> str:
    return (known_skill(library, text) or library.skills.require(text)).name


def _plain_number(value: float) -> str:
    """Four decimals, as three would read as thousands."""
    text = f"{value:.4f}".rstrip("0").rstrip(".")
    return f"{text}0" if len(text.partition(".")[2]) == 3 else text


_gold = typed(lambda text: parse_gold(text.strip() or "0"), _plain_number)
_pounds = typed(lambda text: parse_pounds(text.strip() or "0"), _plain_number)
_effect = entry_of(d.EffectDefinition, new=True)
_effects = names(names_of(d.EffectDefinition))
_CHOOSE = Ask(
    "choose",
    "Taken with a choice of",
    one_of(
        {
            "": "Nothing",
            "weapon": "Weapon",
            "skill": "Skill",
            "school": "School",
            "energy": "Energy",
            "ability": "Ability",
            "text": "Any words",
        }
    ),
)
_CHOICE_ADVICE = "In a modifier, {choice} stands for what was chosen: +1 to attack:{choice}."

_RACE: Pages = {
    "Race": [
        [
            Ask("size", "Size", one_of({size: size.capitalize() for size in SIZES})),
            Ask("speed", "Speed in feet"),
            Ask("favored_class", "Favored class", entry_of(d.CharacterClass)),
        ],
        [
            Ask(
                "type", "Creature type", one_of(lambda library: (c.name for c in library.classes if c.kind == "racial"))
            ),
            Ask("hit_dice", "Racial Hit Dice"),
            Ask("level_adjustment", "Level adjustment"),
        ],
        GRANTS[0],
        "Ability adjustments are modifiers too: +2 racial to Str.",
        [
            Ask(
                "languages",
                "Languages",
                names(lambda library: sorted({n for race in library.races for n in race.languages})),
            )
        ],
        DESCRIPTION,
    ],
    "Traits": [
        [Ask("features", "Features", features)],
        *GRANTS[1:],
        [Ask("attacks", "Natural attacks", attacks)],
        [Ask("missing_scores", "Has no score in", some_of(ABILITY_NAMES))],
    ],
}

_CASTING: Rows = [
    [
        Ask("ability", "Casting ability", ability),
        Ask("domains", "Domains"),
        Ask("lists", "Spell lists, if not its own", names(names_of(d.CharacterClass))),
    ],
    [
        Ask("arcane", "Arcane"),
        Ask("spontaneous", "Spontaneous"),
        Ask("spellbook", "Keeps a spellbook"),
        Ask("specializes", "May specialize"),
        Ask("half_level", "Half caster level"),
    ],
    [Ask("slots", "Spells a day", slot_rows("slots")), Ask("known", "Spells known", slot_rows("known"))],
    [Ask("swaps", "Can give up a prepared spell for any whose name begins", names(lambda _: ("Cure", "Inflict")))],
]
_CLASS: Pages = {
    "Class": [
        [
            Ask(
                "kind",
                "Kind",
                one_of(
                    {
                        "base": "Base class",
                        "prestige": "Prestige class",
                        "npc": "NPC class",
                        "racial": "Racial Hit Dice",
                    }
                ),
            ),
            Ask("max_level", "Levels"),
            Ask("hit_die", "Hit Die", one_of({sides: f"d{sides}" for sides in (4, 6, 8, 10, 12)})),
            Ask("skill_points", "Skill points"),
        ],
        [
            Ask(
                "attack",
                "Base attack",
                one_of({"good": "Good: +1 a level", "average": "Average: +¾", "poor": "Poor: +½"}),
            ),
            Ask("good_saves", "Good saves", some_of({save: figure_name(save) for save in SAVES})),
        ],
        DESCRIPTION,
        *GRANTS,
    ],
    "Class skills": [[Ask("skills", "Class skills", some_of(names_of(d.Skill)))]],
    "Features": [[Ask("features", "Features by level", features)]],
    "Spells": [
        [
            Ask(
                "advances",
                "Adds to the casting of an earlier class",
                some_of({"any": "Any", "arcane": "Arcane", "divine": "Divine"}),
            ),
            Ask(
                "advances_at",
                "At the class levels",
                typed(readers.read_levels, readers.levels_text, "every level", 2),
            ),
        ],
        [Ask("casting", "Casts spells of its own", part(d.Casting(), _CASTING))],
    ],
}

_SKILL: Pages = {
    "Skill": [
        [
            Ask("ability", "Key ability", ability),
            Ask("armor", "Armor check penalty", one_of({0: "Does not apply", 1: "Applies", 2: "Applies twice"})),
        ],
        [Ask("trained_only", "Trained only"), Ask("family", "Taken by subject, as Craft is")],
        [Ask("subjects", "Subjects to offer", names())],
        [Ask("synergies", "Synergies", synergies)],
        DESCRIPTION,
    ]
}

_NEEDS: Rows = [
    [Ask("bab", "Base attack"), Ask("level", "Character level"), Ask("caster_level", "Caster level")],
    [
        Ask("scores", "Scores", pairs(_ability_key, whole("A score", 0, MAX_SCORE), "Str 13")),
        Ask("classes", "Class levels", pairs(_class_name, whole("A level", 0, MAX_LEVELS), "Fighter 4")),
        Ask("ranks", "Skill ranks", pairs(_skill_name, parse_ranks, "Ride 1")),
    ],
    [Ask("feats", "Feats", names(names_of(d.Feat)))],
    [Ask("other", "Anything else, which is shown but not checked")],
]
_FEAT: Pages = {
    "Feat": [DESCRIPTION, *GRANTS],
    "Kind and prerequisites": [
        [Ask("tags", "Counts as", some_of({tag: tag.capitalize() for tag in FEAT_TAGS}))],
        [_CHOOSE, Ask("slot_levels", "Slot levels added, if metamagic")],
        _CHOICE_ADVICE,
        [Ask("stacks", "Can be taken again, and counts each time")],
        [Ask("needs", "Prerequisites", part(d.Prerequisites(), _NEEDS))],
    ],
}

_BLOW: Rows = [
    [Ask("dice", "Damage when Medium"), Ask("threat", "Threat", threat), Ask("multiplier", "Critical", multiplier)],
    [Ask("types", "Damage type", damage_types)],
]
_WEAPON: Rows = [
    *_BLOW,
    [
        Ask("group", "Proficiency"),
        Ask("hands", "Held", one_of({"light": "Light", "one": "One-handed", "two": "Two-handed", "ranged": "Ranged"})),
        Ask(
            "strength",
            "Strength to damage",
            one_of({"full": "All of it", "penalty": "A penalty only", "composite": "Up to its rating", "none": "None"}),
        ),
        Ask("range", "Range in feet"),
    ],
    [Ask("ammunition", "Ammunition", entry_of(d.Item)), Ask("counts_as", "Shares the feats of", entry_of(d.Item))],
    [
        Ask("both_types", "All its types at once"),
        Ask("reload", "Must reload"),
        *(Ask(key, key.capitalize()) for key in ("thrown", "finesse", "reach", "monk", "nonlethal", "touch")),
    ],
    [Ask("other_end", "A double weapon, with another end", part(d.Weapon(hands="light"), _BLOW))],
]
_ARMOR: Rows = [
    [
        Ask("kind", "Kind"),
        Ask("bonus", "AC bonus"),
        Ask("max_dex", "Most Dexterity"),
        Ask("check", "Check penalty", typed(lambda text: -abs(whole("The penalty", -100, 100)(text)))),
        Ask("failure", "Spell failure, %"),
    ]
]
_ITEM: Pages = {
    "Item": [
        [
            Ask("category", "Category"),
            Ask("cost", "Price in gp", _gold),
            Ask("weight", "Weight in lb", _pounds),
            Ask("slot", "Body slot", words("none", 1)),
        ],
        DESCRIPTION,
        *GRANTS,
    ],
    "Weapon or armor": [
        [Ask("armor", "It is armor or a shield", part(d.Armor(), _ARMOR))],
        [Ask("weapon", "It is a weapon", part(d.Weapon(), _WEAPON))],
    ],
    "Use and storage": [
        [Ask("spell", "Using it casts", entry_of(d.Spell)), Ask("effect", "Or starts the effect", _effect)],
        [
            Ask("caster_level", "Caster level"),
            Ask("charges", "Charges"),
            Ask("bundle", "Bought by the"),
            Ask("capacity", "Holds, in lb", _pounds),
        ],
        [Ask("weightless", "What is in it weighs nothing"), Ask("sized", "A quarter of the weight for the Small")],
    ],
}

_SPELL: Pages = {
    "Spell": [
        [
            Ask(
                "levels",
                "Classes and levels",
                pairs(_class_name, whole("A spell’s level", 0, 9), "Cleric 2, Sor/Wiz 3"),
            ),
            Ask("school", "School", one_of({s: s for s in (*SCHOOLS, "Universal")})),
            Ask("casting_time", "Casting time"),
        ],
        [
            Ask("components", "Components"),
            Ask("range", "Range"),
            Ask("duration", "Duration"),
            Ask("save", "Saving throw"),
        ],
        [Ask("effect", "Starts the effect", _effect)],
        "A spell’s modifiers, and how long they last, are those of its effect.",
        [
            Ask(
                "descriptors",
                "Descriptors",
                names(lambda library: sorted({n for s in library.spells for n in s.descriptors})),
            )
        ],
        DESCRIPTION,
    ],
    "Damage": [
        [Ask("damage", "It deals damage", formula)],
        [Ask("energy", "Energy")],
        [
            Ask("spares_last_point", "Leaves at least 1 hit point"),
            Ask("reversed_for_undead", "Healing and harm change places for undead"),
        ],
    ],
    "Healing": [
        [Ask("cure", "It heals", formula)],
        [
            Ask("restores", "Ability damage restored"),
            Ask("ends", "Ends", names(names_of(d.EffectDefinition, "poison"))),
        ],
        [
            Ask("restores_all", "Restores all ability damage"),
            Ask("restores_drain", "Restores drain and lost levels"),
            Ask("stabilizes", "Stabilizes"),
        ],
    ],
}

_DURATION: Rows = [
    [
        Ask("seconds", "Lasts", seconds),
        Ask("per_level", "Plus, for each caster level", seconds),
        Ask("ability", "Plus a round a point of", ability),
    ]
]
_EFFECT: Pages = {
    "Effect": [
        [Ask("kind", "Kind"), Ask("level", "Usual caster level"), _CHOOSE],
        [Ask("duration", "It ends by itself", part(d.Duration(), _DURATION))],
        *GRANTS,
        DESCRIPTION,
    ],
    "With other effects": [
        [Ask("includes", "Brings with it", _effects), Ask("replaces", "Suspends", _effects)],
        [Ask("then", "Is followed by", entry_of(d.EffectDefinition)), Ask("then_seconds", "Which lasts", seconds)],
        [Ask("ends_with_rest", "A night’s rest ends it")],
        [Ask("temporary", "It gives temporary hit points", formula)],
    ],
}

_POISON: Pages = {
    "Poison": [
        [
            Ask("dc", "Fortitude DC"),
            Ask(
                "delivery",
                "By",
                one_of({way: way.capitalize() for way in ("injury", "contact", "ingested", "inhaled")}),
            ),
        ],
        [Ask("initial", "At once", afflictions("initial harm"))],
        [Ask("secondary", "A minute later", afflictions("secondary harm"))],
        DESCRIPTION,
    ]
}

FORMS: dict[type[d.Definition], Pages] = {
    d.Race: _RACE,
    d.CharacterClass: _CLASS,
    d.Skill: _SKILL,
    d.Feat: _FEAT,
    d.Item: _ITEM,
    d.Spell: _SPELL,
    d.Domain: {
        "Spells": [[Ask("spells", "Spells", domain_spells)]],
        "Granted power": [
            DESCRIPTION,
            *GRANTS,
            [Ask("bonus_feat", "A bonus feat for the player to take", entry_of(d.Feat))],
        ],
    },
    d.EffectDefinition: _EFFECT,
    d.Poison: _POISON,
}
