"""Modifiers, and how they stack into a figure.

A modifier's `target` is one of these, in any letter case. `{choice}` in it stands for what was chosen with the feat
or effect, as in `attack:{choice}`.

    str dex con int wis cha     ability scores
    check:str ...  checks       ability checks, initiative among them
    hp_max  init  bab  grapple  speed  sr  fast_healing  damage_save
    size                        steps larger or smaller
    ac                          the type decides whether it counts against touch and when flat-footed
    armor  natural_armor        an enhancement to the armor worn, or to natural armor
    fort  ref  will  saves
    skill:Heal  skill:Craft  skills:str ...  skills
    attack  damage              or narrowed by :melee, :ranged, :thrown, :natural or a weapon, as in damage:Longsword
    confirm                     rolls to confirm a critical hit
    flurry  flurry_attacks      the penalty of a flurry of blows, and the attacks it adds
    sneak_attack                dice of sneak attack
    dr:-  dr:magic  dr:silver and good  dr:cold iron or evil      damage reduction; the best applies
    resist:fire ...             energy resistance; the best applies
    caster_level  spell_dc  spell_dc:Evocation
    uses:Turn undead            uses a day
    skill_points                for each level
"""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta

from woundbook_rules.base.limits import Bonus, Name
from woundbook_rules.base.record import Record, replace
from woundbook_rules.model.basics import Ability, LevelCount

BonusType = Literal[
    "untyped",
    "alchemical",
    "armor",
    "circumstance",
    "competence",
    "deflection",
    "dodge",
    "enhancement",
    "inherent",
    "insight",
    "luck",
    "morale",
    "natural",
    "profane",
    "racial",
    "resistance",
    "sacred",
    "shield",
    "size",
]
BONUS_TYPES: tuple[BonusType, ...] = get_args(BonusType)
STACKING_TYPES: frozenset[BonusType] = frozenset({"untyped", "circumstance", "dodge", "racial"})

Need = Literal["", "unarmored", "no_armor", "not_heavy", "two_weapons"]
"""`no_armor`: no armor and a light load. `unarmored`: that, and no shield. `not_heavy`: no heavy armor or load."""


class Scale(Record, frozen=True, omit_defaults=True):
    """A number that grows with a level: `base`, and `gain` for `every` so many levels past `after`, up to `most`.

    The level is the class level in a class feature, the caster level in a spell or effect, and else the Hit Dice.
    """

    base: Bonus = 0
    gain: Bonus = 0
    every: Annotated[int, Meta(ge=1, le=100)] = 1
    after: LevelCount = 0
    most: Bonus | None = None

    def at(self, level: int) -> int:
        value = self.base + self.gain * (max(0, level - self.after) // self.every)
        return value if self.most is None else min(value, self.most)


class Modifier(Record, frozen=True, omit_defaults=True):
    """Worth `value`, plus `scale`, plus the bonus (never the penalty) of `ability`.

    One with a `when`, such as "against poison", is shown but not added. `source` defaults to whatever grants it.
    """

    target: Name
    value: Bonus = 0
    type: BonusType = "untyped"
    source: Name = ""
    when: Name = ""
    scale: Scale | None = None
    ability: Ability | None = None
    needs: Need = ""


class Source(Record, frozen=True):
    """One line of a figure's explanation. One that is not `counted` has a `note` that says why."""

    name: str
    value: int
    type: BonusType = "untyped"
    counted: bool = True
    note: str = ""


class Figure(Record, frozen=True):
    """`computed` is what the rules gave before the user's override, if there is one.

    `situational` holds what applies only sometimes, with the circumstance as its note. `wound_penalty` is the part of
    `total` that comes from injuries.
    """

    total: int
    sources: tuple[Source, ...] = ()
    situational: tuple[Source, ...] = ()
    computed: int | None = None
    wound_penalty: int = 0

    @property
    def overridden(self) -> bool:
        return self.computed is not None

    def plus(self, name: str, value: int) -> "Figure":
        if not value:
            return self
        return replace(self, total=self.total + value, sources=(*self.sources, Source(name, value)))

    def at_least(self, least: int, why: str) -> "Figure":
        return self.plus(why, max(0, least - self.total))


def stack(parts: Iterable[Source], modifiers: Iterable[Modifier] = (), *, best_only: bool = False) -> Figure:
    """Adds `parts` as they are and `modifiers` by type: of one type, only the best bonus and the worst penalty count.

    The types that do stack still count once for each source. With `best_only`, no two bonuses stack at all.
    """
    sources = list(parts)
    situational: dict[object, Source] = {}
    leaders: dict[object, int] = {}
    for place, modifier in enumerate(modifiers):
        source = Source(modifier.source or "Other", modifier.value, modifier.type)
        if not modifier.value:
            continue
        if modifier.when:
            # Untyped bonuses for the very same circumstance are shown as their sum.
            circumstance = modifier.when if modifier.type == "untyped" and not best_only else place
            if (first := situational.get(circumstance)) and first.name != source.name:
                source = replace(first, value=first.value + source.value)
            situational[circumstance] = replace(source, counted=False, note=modifier.when)
            continue
        if best_only:
            kind: object = None
        elif modifier.type in STACKING_TYPES:
            kind = (modifier.type, modifier.source or place, modifier.target)
        else:
            kind = modifier.type
        sources.append(source)
        latest = len(sources) - 1
        rival = leaders.setdefault((kind, modifier.value > 0), latest)
        if rival != latest:
            winner, loser = (latest, rival) if abs(modifier.value) > abs(sources[rival].value) else (rival, latest)
            leaders[kind, modifier.value > 0] = winner
            sources[loser] = replace(sources[loser], counted=False, note=f"overridden by {sources[winner].name}")
    return Figure(
        sum(source.value for source in sources if source.counted), tuple(sources), tuple(situational.values())
    )
