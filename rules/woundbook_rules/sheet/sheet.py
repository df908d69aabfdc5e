"""The sheet: every figure of one creature, each worked out when first asked for and then kept.

`Sheet.figure` takes these keys, and so do `Build.overrides` and, for most, `Build.base`:

    str dex con int wis cha  check:str ...  hp_max  ac touch flat_footed armor  fort ref will
    init bab grapple speed  sr fast_healing resist:fire dr:magic  damage_save  skill:Heal
    caster_level:Cleric  spell_dc:Cleric  slots:Cleric 3  uses:Rage  and each attack's `key` and `damage_key`
"""

from collections.abc import Callable, Iterable
from functools import cached_property

from msgspec import msgpack

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import capitalized, fold
from woundbook_rules.content.library import library_of, name_key, target_key
from woundbook_rules.model.basics import ABILITIES, SAVES, Ability, Size, ability_modifier, resized
from woundbook_rules.model.build import Build
from woundbook_rules.model.definitions import Casting, CharacterClass, Homebrew, Uses
from woundbook_rules.model.modifiers import Figure, Modifier, Source, stack
from woundbook_rules.model.status import Effect, Status
from woundbook_rules.sheet import arms, attacks, defense, figures, skills, spellcasting, uses
from woundbook_rules.sheet.arms import Arm
from woundbook_rules.sheet.attacks import Attack
from woundbook_rules.sheet.gear import Possession
from woundbook_rules.sheet.load import Load, load_of
from woundbook_rules.sheet.pool import Grant, Pool, Working, working_effects
from woundbook_rules.sheet.skills import SkillRow
from woundbook_rules.sheet.switches import Switch, switches_of
from woundbook_rules.sheet.traits import ClassLevels, FeatRow, FeatureRow, Traits
from woundbook_rules.sheet.uses import UseRow


class Injury(Record, frozen=True):
    """What a damage system does to the sheet. `conditions` change only AC, Reflex, speed and attacks."""

    penalty: int = 0
    source: str = ""
    damage_reduction: int = 0
    conditions: tuple[str, ...] = ()


UNHURT = Injury()
RESTED = Status()

_RULES: dict[str, Callable[["Sheet", str], Figure]] = {
    **dict.fromkeys(ABILITIES, figures.score),
    **dict.fromkeys(SAVES, figures.save),
    **dict.fromkeys(("ac", "touch", "flat_footed"), defense.armor_class),
    **dict.fromkeys(("sr", "fast_healing", "resist", "dr"), defense.best_of),
    **dict.fromkeys(("init", "check"), figures.check),
    "hp_max": figures.hit_points,
    "bab": figures.base_attack,
    "grapple": figures.grapple,
    "speed": figures.speed,
    "armor": defense.armor,
    "skill": skills.skill_figure,
    "to_hit": attacks.to_hit,
    "damage_bonus": attacks.damage_bonus,
    "caster_level": spellcasting.caster_level,
    "spell_dc": spellcasting.spell_dc,
    "slots": spellcasting.slots_figure,
    "uses": uses.uses_figure,
}
_PENALIZED = frozenset({"to_hit", "grapple", "skill", "check", "init"})
_POSED = frozenset({"ac", "touch", "flat_footed", "ref", "speed", "to_hit", "damage_bonus"})
_AT_ZERO: dict[Ability, str] = {"str": "Helpless", "dex": "Paralyzed", **dict.fromkeys(ABILITIES[3:], "Unconscious")}


class Sheet:
    """Get one from `sheet_of`. An injured sheet takes what wounds leave alone from `unhurt`."""

    def __init__(self, traits: Traits, status: Status, injury: Injury = UNHURT, unhurt: "Sheet | None" = None) -> None:
        self.traits = traits
        self.build = traits.build
        self.library = traits.library
        self.level = traits.hit_dice
        self.status = status
        self.injury = injury
        self.unhurt = unhurt or self
        self._figures: dict[str, Figure] = {}
        self._injured: dict[Injury, Sheet] = {UNHURT: self.unhurt}

    def injured(self, injury: Injury) -> "Sheet":
        if (sheet := self._injured.get(injury)) is None:
            sheet = self._injured[injury] = Sheet(self.traits, self.status, injury, self.unhurt)
        return sheet

    @cached_property
    def at_rest(self) -> "Sheet":
        """The same creature with nothing upon it."""
        return self.unhurt if self.status == RESTED else sheet_of(self.build, RESTED, self.library.homebrew)

    # Figures

    def figure(self, key: str) -> Figure:
        if (figure := self._figures.get(key)) is None:
            kind = key.partition(":")[0]
            figure = self._work_out(key, kind) if self.unhurt is self else self._with_injury(key, kind)
            self._figures[key] = figure
        return figure

    def _work_out(self, key: str, kind: str) -> Figure:
        figure = _RULES.get(kind, figures.summed)(self, key)
        if (fixed := self._overrides.get(target_key(key))) is not None:
            unused = (replace(source, counted=False, note="overridden by hand") for source in figure.sources)
            figure = Figure(fixed, (Source("Set by hand", fixed), *unused), figure.situational, figure.total)
        return figures.after_losses(self, kind, figure) if kind in ABILITIES else figure

    def _with_injury(self, key: str, kind: str) -> Figure:
        injury = self.injury
        figure = self._work_out(key, kind) if injury.conditions and kind in _POSED else self.unhurt.figure(key)
        if kind in _PENALIZED and injury.penalty:
            name = injury.source or "Wounds"
            if self.ignores_wound_penalty:
                ignored = Source(name, injury.penalty, counted=False, note="ignored")
                return replace(figure, sources=(*figure.sources, ignored))
            return replace(figure.plus(name, injury.penalty), wound_penalty=injury.penalty)
        if key == "dr:-" and injury.damage_reduction > figure.total:
            beaten = (replace(source, counted=False, note="the best applies") for source in figure.sources)
            return stack([Source("Temporary hit points", injury.damage_reduction), *beaten])
        return figure

    @cached_property
    def _overrides(self) -> dict[str, int]:
        return {target_key(key): value for key, value in self.build.overrides.items()}

    @cached_property
    def _bases(self) -> dict[str, int]:
        return {target_key(key): value for key, value in self.build.base.items()}

    def base(self, key: str) -> int | None:
        return self._bases.get(target_key(key))

    def is_given(self, key: str) -> bool:
        """Whether it has a base, or is set by hand."""
        return target_key(key) in self._bases or target_key(key) in self._overrides

    def score(self, ability: Ability) -> int | None:
        race = self.traits.race
        missing = self.build.scores.get(ability, 0) is None or (race is not None and ability in race.missing_scores)
        return None if missing else self.figure(ability).total

    def modifier(self, ability: Ability) -> int:
        return ability_modifier(self.score(ability))

    # What bears on them

    @cached_property
    def effects(self) -> list[Working]:
        """The effects at work, with the conditions that they bring."""
        return working_effects(self.status.effects, self.library)

    @cached_property
    def pool(self) -> Pool:
        if self.unhurt is not self:
            return self.unhurt.pool
        return Pool((*self.traits.grants, *(entry.grant() for entry in self.effects)))

    def _with_conditions(self, *names: str) -> list[Working]:
        names += tuple(name for ability, name in _AT_ZERO.items() if self.score(ability) == 0)
        present = {name_key(entry.effect.name) for entry in self.effects}
        added = [Effect(name.capitalize()) for name in dict.fromkeys(names) if name_key(name) not in present]
        return working_effects((*self.status.effects, *added), self.library) if added else self.effects

    @cached_property
    def posture(self) -> Pool:
        """The pool with the conditions of injuries and of scores at 0."""
        working = self._with_conditions(*self.injury.conditions)
        return self.pool if working is self.effects else Pool((*self.traits.grants, *(e.grant() for e in working)))

    @cached_property
    def conditions(self) -> frozenset[str]:
        found = (entry.definition for entry in self._with_conditions())
        return frozenset(fold(known.name) for known in found if known and known.kind == "condition")

    def has(self, flag: str) -> bool:
        return self.pool.has(flag)

    def proficient(self, subject: str) -> bool:
        """A creature from bare figures can use whatever it is given."""
        return not self.build.levels or bool(self.build.hit_dice) or self.has(f"proficient:{subject}")

    def plain_modifiers(self, target: str) -> list[Modifier]:
        """For scores and size, on which the load and the other scores depend, and which so cannot depend on them."""
        return self.pool.by_target.get(target, [])

    def modifiers(self, *targets: str, pool: Pool | None = None) -> list[Modifier]:
        index = (pool or self.pool).by_target
        return [
            replace(found, value=found.value + max(0, self.modifier(found.ability))) if found.ability else found
            for target in targets
            for found in index.get(target_key(target), ())
            if not found.needs
            or (self.holds_two_weapons if found.needs == "two_weapons" else self.load.allows(found.needs))
        ]

    @property
    def ignores_wound_penalty(self) -> bool:
        return self.has("ignores_wounds")

    # Body and defenses

    @property
    def usual_size(self) -> Size:
        return self.build.size or (self.traits.race.size if self.traits.race else "medium")

    @cached_property
    def size(self) -> Size:
        return resized(self.usual_size, stack((), self.plain_modifiers("size"), best_only=True).total)

    @cached_property
    def summary(self) -> str:
        """As in "Human cleric 3 · Medium"."""
        classes = " / ".join(f"{entry.name.lower()} {entry.level}" for entry in self.classes)
        if not classes:
            classes = f"{self.level} HD" if self.build.details.type else f"level {self.level}"
        text = f"{self.build.race or self.build.details.type} {classes}".strip()
        return f"{capitalized(text)} · {self.size.capitalize()}"

    def is_of_type(self, *types: str) -> bool:
        """By its printed type or its racial Hit Dice. Types are given in lower case."""
        printed = fold(self.build.details.type).partition("(")[0].split()
        return any(kind in types for kind in (*printed, *(fold(entry.name) for entry in self.classes)))

    @cached_property
    def reductions(self) -> tuple[defense.Reduction, ...]:
        return defense.reductions(self)

    def damage_reduction(self, qualities: frozenset[str] = frozenset()) -> int:
        return max((found.figure.total for found in self.reductions if not found.yields_to(qualities)), default=0)

    def resistance(self, energy: str) -> int:
        return defense.IMMUNE if self.has(f"immune:{energy}") else max(0, self.figure(f"resist:{energy}").total)

    @cached_property
    def defenses(self) -> tuple[str, ...]:
        return defense.defenses(self)

    # Rows

    @property
    def classes(self) -> tuple[ClassLevels, ...]:
        return self.traits.classes

    @property
    def features(self) -> tuple[FeatureRow, ...]:
        return self.traits.features

    @property
    def feats(self) -> tuple[FeatRow, ...]:
        return self.traits.feats

    @property
    def gear(self) -> tuple[Possession, ...]:
        return self.traits.gear

    @property
    def has_healers_kit(self) -> bool:
        return any(held.at_work and name_key(held.gear.item) == name_key("Healer's kit") for held in self.gear)

    @cached_property
    def load(self) -> Load:
        return load_of(self) if self.unhurt is self else self.unhurt.load

    @cached_property
    def all_ranks(self) -> dict[str, float]:
        return skills.ranks_of(self.build, self.library)

    def ranks(self, skill: str) -> float:
        return self.unhurt.all_ranks.get(name_key(skill), 0)

    @cached_property
    def synergies(self) -> list[Modifier]:
        return skills.synergies(self)

    @cached_property
    def skills(self) -> tuple[SkillRow, ...]:
        if self.unhurt is not self:
            return tuple(replace(row, figure=self.figure(row.key)) for row in self.unhurt.skills)
        return tuple(skills.skill_row(self, skill) for skill in skills.listed_skills(self))

    @cached_property
    def skills_at_hand(self) -> tuple[SkillRow, ...]:
        return tuple(skills.at_hand(self))

    @cached_property
    def holds_two_weapons(self) -> bool:
        return arms.holds_two_weapons(self)

    @cached_property
    def arms(self) -> tuple[Arm, ...]:
        return arms.arms_of(self) if self.unhurt is self else self.unhurt.arms

    @cached_property
    def attacks(self) -> tuple[Attack, ...]:
        return tuple(attacks.attack_of(self, arm) for arm in self.arms)

    @cached_property
    def switches(self) -> tuple[Switch, ...]:
        """Those that the creature can use."""
        return switches_of(self)

    @cached_property
    def granted_uses(self) -> dict[str, tuple[Grant, Uses]]:
        return uses.granted_uses(self)

    @cached_property
    def uses(self) -> tuple[UseRow, ...]:
        return uses.uses_of(self) if self.unhurt is self else self.unhurt.uses

    @cached_property
    def casting_levels(self) -> dict[str, tuple[CharacterClass, Casting, int]]:
        return spellcasting.casting_levels(self.traits)

    @cached_property
    def all_slots(self) -> dict[str, Figure]:
        return spellcasting.all_slots(self)

    @cached_property
    def casters(self) -> tuple[spellcasting.Caster, ...]:
        return spellcasting.casters_of(self) if self.unhurt is self else self.unhurt.casters


_KEPT = 256
_KEPT_A_BUILD = 64
_by_identity: dict[tuple[int, int, int], tuple[Sheet, Status]] = {}
_by_build: dict[tuple[int, int], tuple[Traits, dict[bytes, Sheet]]] = {}


def sheet_of(build: Build, status: Status, homebrew: Homebrew, injury: Injury = UNHURT) -> Sheet:
    """Cached by the identity of the inputs, which is safe because each entry keeps its own alive."""
    key = (id(build), id(homebrew), id(status))
    if (found := _by_identity.get(key)) is None:
        if len(_by_identity) >= _KEPT:
            _by_identity.clear()
        found = _by_identity[key] = _shared_sheet(build, status, homebrew), status
    return found[0] if injury is UNHURT else found[0].injured(injury)


def keep_only_sheets_of(inputs: Iterable[tuple[Build, Status, Homebrew]]) -> None:
    """Forgets all others. A worked sheet is large, and those of past edits and forecasts would pile up."""
    for key in _by_identity.keys() - {(id(build), id(homebrew), id(status)) for build, status, homebrew in inputs}:
        del _by_identity[key]
    kept = {id(sheet) for sheet, _ in _by_identity.values()}
    for build, (_, sheets) in list(_by_build.items()):
        for content in [content for content, sheet in sheets.items() if id(sheet) not in kept]:
            del sheets[content]
        if not sheets:
            del _by_build[build]


def _shared_sheet(build: Build, status: Status, homebrew: Homebrew) -> Sheet:
    """Forecasts reach the same few statuses again and again, so equal ones share a sheet."""
    key = (id(build), id(homebrew))
    # Taken out and put back, so that the builds in use are the last to be dropped.
    _by_build[key] = _by_build.pop(key) if key in _by_build else (Traits(build, library_of(homebrew)), {})
    traits, sheets = _by_build[key]
    if len(_by_build) > _KEPT:
        del _by_build[next(iter(_by_build))]
    if (content := _content(status)) not in sheets:
        if len(sheets) >= _KEPT_A_BUILD:
            sheets.clear()
        sheets[content] = Sheet(traits, status)
    return sheets[content]


def _content(status: Status) -> bytes:
    try:
        return msgpack.encode(status)
    except UnicodeEncodeError:
        raise Refusal("The text holds a broken character that cannot be saved.") from None
