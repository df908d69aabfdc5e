"""Lasting changes to a sheet: who it is, its scores, levels, skills, feats and figures."""

from woundbook_rules.actions.base import Action
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT, MAX_NAME, MAX_PORTRAIT_BYTES, MAX_TEXT
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import number
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.sheet import advancement, bare, feats, ranks
from woundbook_rules.sheet.basics import ABILITIES, MAX_SCORE, Ability
from woundbook_rules.sheet.build import Build, Details, Level
from woundbook_rules.sheet.changes import changes
from woundbook_rules.sheet.library import name_key, target_key
from woundbook_rules.sheet.measures import parse_count
from woundbook_rules.sheet.modifiers import Modifier
from woundbook_rules.sheet.names import checked_modifiers, figure_name
from woundbook_rules.sheet.sheet import Sheet, sheet_of
from woundbook_rules.sheet.skills import skill_named
from woundbook_rules.state.game import Game

_LONG_DETAILS = ("languages", "description", "notes")
_PICTURE_STARTS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_NEVER_NEGATIVE = (*ABILITIES, "hp_max", "speed", "slots", "uses", "caster_level", "sr", "dr", "resist", "fast_healing")


def rebuild(patient: Patient, build: Build) -> None:
    """Gives it the build, and says in the journal what differs."""
    if build != patient.creature.build:
        after = sheet_of(build, patient.creature.status, patient.game.homebrew)
        patient.edit(f"{patient.name}: {changes(patient.body, after)}.", build=build)


class EditSheet(Action, frozen=True):
    """A lasting change. `edited` is pure, so a dialog can also use it on a draft."""

    target: int

    def what(self) -> str:
        raise NotImplementedError

    def edited(self, sheet: Sheet) -> Build:
        raise NotImplementedError

    def label(self, game: Game) -> str:
        return f"{self.what()} ({game.creature(self.target).name})"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        rebuild(patient, self.edited(patient.body))


class Rebuild(EditSheet, frozen=True):
    """A whole build, as a dialog has drafted it."""

    build: Build
    title: str = "Edit the sheet"

    def what(self) -> str:
        return self.title

    def edited(self, sheet: Sheet) -> Build:
        return self.build


class _Writing(EditSheet, frozen=True, kw_only=True):
    """Text is stored at each pause in the typing. What `continues` the last stretch adds no journal line."""

    continues: bool = False

    def apply(self, table: Table) -> None:
        if self.continues:
            patient = table.patient(self.target)
            patient.update(build=self.edited(patient.body))
        else:
            EditSheet.apply(self, table)


class SetDetail(_Writing, frozen=True):
    """A field of `Details` other than the portrait, as typed."""

    field: str
    text: str

    def what(self) -> str:
        return f"Change {self.field}"

    def edited(self, sheet: Sheet) -> Build:
        if self.field == "portrait" or self.field not in Details.__struct_fields__:
            raise Refusal(f"A sheet has no “{self.field}”.")
        most = MAX_TEXT if self.field in _LONG_DETAILS else MAX_NAME
        if len(self.text) > most:
            raise Refusal(f"That can have at most {most:,} letters.")
        value = parse_count(self.text.strip() or "0", "Experience") if self.field == "experience" else self.text.strip()
        return replace(sheet.build, details=replace(sheet.build.details, **{self.field: value}))


class SetPortrait(EditSheet, frozen=True):
    """The bytes of a PNG or JPEG file, or none."""

    picture: bytes

    def what(self) -> str:
        return "Change the portrait"

    def edited(self, sheet: Sheet) -> Build:
        if self.picture and (len(self.picture) > MAX_PORTRAIT_BYTES or not self.picture.startswith(_PICTURE_STARTS)):
            raise Refusal(f"A portrait is a PNG or JPEG picture of at most {MAX_PORTRAIT_BYTES // 1000:,} kB.")
        return replace(sheet.build, details=replace(sheet.build.details, portrait=self.picture))


class SetScore(EditSheet, frozen=True):
    """A base score, before race, levels and magic."""

    ability: Ability
    score: int | None

    def what(self) -> str:
        return f"Change {figure_name(self.ability)}"

    def edited(self, sheet: Sheet) -> Build:
        if self.score is not None and not 0 <= self.score <= MAX_SCORE:
            raise Refusal(f"A score runs from 0 to {MAX_SCORE}.")
        return replace(sheet.build, scores=sheet.build.scores | {self.ability: self.score})


class SetRace(EditSheet, frozen=True):
    race: str

    def what(self) -> str:
        return "Change race"

    def edited(self, sheet: Sheet) -> Build:
        return advancement.with_race(sheet.build, sheet.library, self.race)


class LevelUp(EditSheet, frozen=True):
    """With `roll`, the Hit Die of any level but the first is asked for."""

    level: Level
    roll: bool = False

    def what(self) -> str:
        return "Level up"

    def edited(self, sheet: Sheet) -> Build:
        return advancement.with_levels(sheet.build, sheet.library, (*sheet.build.levels, self.level))

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        build = self.edited(patient.body)
        if self.roll and build.hit_dice + len(build.levels) > 1:
            die = patient.body.library.classes.require(self.level.class_name).hit_die
            level = replace(build.levels[-1], hit_points=patient.amount("Hit Die", Dice.of(1, die)))
            build = replace(build, levels=(*build.levels[:-1], level))
        rebuild(patient, build)


class ChangeLevel(EditSheet, frozen=True):
    """Any level, by its place in `Build.levels`. None removes it."""

    place: int
    level: Level | None

    def what(self) -> str:
        return f"{'Change' if self.level else 'Remove'} level {self.place + 1}"

    def edited(self, sheet: Sheet) -> Build:
        levels = list(sheet.build.levels)
        if not 0 <= self.place < len(levels):
            raise Refusal("There is no such level.")
        levels[self.place : self.place + 1] = [self.level] if self.level else []
        return advancement.with_levels(sheet.build, sheet.library, tuple(levels))

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        status = patient.creature.status
        lost = [level for level in status.negative_levels if level.lost]
        if self.level is None and lost:
            # The level that energy drain took is now really gone, so its stand-in goes too.
            kept = [level for level in status.negative_levels if not level.lost] + lost[1:]
            patient.edit("", status=replace(status, negative_levels=tuple(kept)))
        rebuild(patient, self.edited(patient.body))


class SetRanks(EditSheet, frozen=True):
    """A skill's ranks in all; see `ranks.with_ranks`."""

    skill: str
    ranks: float
    place: int | None = None

    def what(self) -> str:
        return f"Ranks in {self.skill}"

    def edited(self, sheet: Sheet) -> Build:
        return ranks.with_ranks(sheet, self.skill, self.ranks, self.place)


def _marked(names: tuple[str, ...], name: str, on: bool) -> tuple[str, ...]:
    return (*(other for other in names if name_key(other) != name_key(name)), *[name] * on)


class PinSkill(EditSheet, frozen=True):
    """Pinning a subject, such as "Craft (bows)", also gives it a row."""

    skill: str
    pinned: bool = True

    def what(self) -> str:
        return f"{'Pin' if self.pinned else 'Unpin'} {self.skill}"

    def edited(self, sheet: Sheet) -> Build:
        name = ranks.checked_skill(sheet, self.skill) if self.pinned else self.skill
        return replace(sheet.build, pinned_skills=_marked(sheet.build.pinned_skills, name, self.pinned))


class SetClassSkill(EditSheet, frozen=True):
    """Makes a skill a class skill for every class, as an expert's ten are."""

    skill: str
    on: bool = True

    def what(self) -> str:
        return f"Class skill {self.skill}"

    def edited(self, sheet: Sheet) -> Build:
        name = skill_named(sheet.library, self.skill).name
        return replace(sheet.build, class_skills=_marked(sheet.build.class_skills, name, self.on))


class AddFeat(EditSheet, frozen=True):
    name: str
    choice: str = ""
    free: bool = False

    def what(self) -> str:
        return f"Take {self.name}"

    def edited(self, sheet: Sheet) -> Build:
        return feats.with_feat(sheet, self.name, self.choice, free=self.free)


class RemoveFeat(EditSheet, frozen=True):
    title: str

    def what(self) -> str:
        return f"Give up {self.title}"

    def edited(self, sheet: Sheet) -> Build:
        return feats.without_feat(sheet.build, self.title)


class ChooseOption(EditSheet, frozen=True):
    """For the feature row with this `key`; nothing takes the choice back."""

    key: str
    option: str

    def what(self) -> str:
        return f"Choose for {self.key}"

    def edited(self, sheet: Sheet) -> Build:
        offered = [option for row in sheet.features if row.key == self.key for option in row.feature.options]
        chosen = next(({self.key: option} for option in offered if name_key(option) == name_key(self.option)), {})
        if self.option and not chosen:
            raise Refusal(f"“{self.option}” is not an option for {self.key}.")
        others = {key: option for key, option in sheet.build.choices.items() if key != self.key}
        return replace(sheet.build, choices=others | chosen)


class SetOwnText(_Writing, frozen=True):
    """The user's own words on the feat, feature or spell of this name."""

    name: str
    text: str

    def what(self) -> str:
        return f"Text of {self.name}"

    def edited(self, sheet: Sheet) -> Build:
        if len(self.text) > MAX_TEXT:
            raise Refusal(f"That can have at most {MAX_TEXT:,} letters.")
        texts = sheet.build.texts | {self.name: self.text.strip()}
        return replace(sheet.build, texts={name: text for name, text in texts.items() if text})


class Override(EditSheet, frozen=True):
    """Fixes the figure with this key, or with None frees it. Wounds and ability damage still count on top."""

    key: str
    value: int | None

    def what(self) -> str:
        return f"{'Restore' if self.value is None else 'Override'} {figure_name(self.key)}"

    def edited(self, sheet: Sheet) -> Build:
        kind = self.key.partition(":")[0]
        least, most = 0 if kind in _NEVER_NEGATIVE else -1_000, MAX_SCORE if kind in ABILITIES else MAX_AMOUNT
        if self.value is not None and not least <= self.value <= most:
            raise Refusal(f"{figure_name(self.key)} runs from {number(least)} to {most:,}.")
        others = {key: value for key, value in sheet.build.overrides.items() if target_key(key) != target_key(self.key)}
        return replace(sheet.build, overrides=others if self.value is None else others | {self.key: self.value})


class SetModifiers(EditSheet, frozen=True):
    """The creature's own lasting modifiers."""

    modifiers: tuple[Modifier, ...]

    def what(self) -> str:
        return "Change modifiers"

    def edited(self, sheet: Sheet) -> Build:
        return replace(sheet.build, modifiers=checked_modifiers(sheet.library, self.modifiers))


class SetFlags(EditSheet, frozen=True):
    """The creature's own flags, such as `immune:fire`."""

    flags: tuple[str, ...]

    def what(self) -> str:
        return "Change qualities"

    def edited(self, sheet: Sheet) -> Build:
        return replace(sheet.build, flags=tuple(dict.fromkeys(self.flags)))


class SetTotals(EditSheet, frozen=True):
    """Totals by figure key, which go on moving with scores and effects; see `bare.with_totals`."""

    totals: dict[str, int]

    def what(self) -> str:
        return "Change figures"

    def edited(self, sheet: Sheet) -> Build:
        return bare.with_totals(sheet.build, self.totals, sheet.library.homebrew)


class SetOwnAttack(EditSheet, frozen=True):
    """Adds an attack with its totals, or puts it at `place` in `Build.attacks`. None removes the one there."""

    attack: bare.PrintedAttack | None
    place: int | None = None

    def what(self) -> str:
        return "Change attacks"

    def edited(self, sheet: Sheet) -> Build:
        build = sheet.build
        place = len(build.attacks) if self.place is None else self.place
        if self.place is not None and not 0 <= place < len(build.attacks):
            raise Refusal("That attack is no longer on the sheet.")
        start = replace(build, attacks=build.attacks[:place])
        start = bare.with_attacks(start, [self.attack] if self.attack else [], sheet.library.homebrew)
        return replace(build, attacks=start.attacks + build.attacks[place + 1 :])
