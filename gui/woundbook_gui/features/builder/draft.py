"""A character as a dialog has it so far. The game does not change until the dialog is applied."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QObject, Signal

from woundbook_gui.session.document import Document
from woundbook_rules.base.record import replace
from woundbook_rules.building import suggestions
from woundbook_rules.building.advancement import LevelRow, rolled_score, with_levels
from woundbook_rules.building.packages import Outfit, with_outfit
from woundbook_rules.content.library import Library, library_of
from woundbook_rules.model.basics import ABILITIES
from woundbook_rules.model.build import Build, Level
from woundbook_rules.sheet.sheet import RESTED, Sheet, sheet_of

Part = Literal["skills", "feats", "spells"]
Edit = Callable[[Sheet], Build]


class CharacterDraft(QObject):
    """`own` holds what the user chose. In the `suggested` parts, whatever that leaves open is filled in for them.

    `sheet` has both, so a suggestion gives way to a choice and follows the race, class and scores. `origin` is the
    build that it began as, and the levels from `first` on are new.
    """

    changed = Signal()

    def __init__(self, document: Document, origin: Build, *suggested: Part, first: int = 0) -> None:
        super().__init__()
        self.document, self.origin, self.first = document, origin, first
        self.own, self.suggested = origin, set(suggested)
        self.rolls: list[str] = []  # for the journal, those rolled again too
        self.outfit: Outfit | None = None
        self.sheet = self.sheet_for(origin)
        document.changed.connect(self.update)  # homebrew can be made on the way

    @property
    def library(self) -> Library:
        return library_of(self.document.game.homebrew)

    def sheet_for(self, build: Build) -> Sheet:
        return sheet_of(build, RESTED, self.document.game.homebrew)

    def roll_hit_die(self, level: LevelRow) -> int:
        sides = level.definition.hit_die
        face = self.document.die(sides)
        self.rolls.append(f"Hit Die for level {level.number}: 1d{sides} gives {face}")
        return face

    def roll_scores(self) -> tuple[int, ...]:
        scores = tuple(rolled_score(self.document.die) for _ in ABILITIES)
        self.rolls.append(f"ability scores: the best three of 4d6 give {', '.join(map(str, scores))}")
        return scores

    def set(self, build: Build) -> None:
        self.own = build
        self.update()

    def set_levels(self, levels: tuple[Level, ...]) -> None:
        self.set(with_levels(self.own, self.library, levels))

    def set_level(self, place: int, level: Level) -> None:
        self.set_levels((*self.own.levels[:place], level, *self.own.levels[place + 1 :]))

    def choose(self, edit: Edit) -> None:
        """Adds a choice, for which the suggestions make room."""
        self.set(edit(self.sheet_for(self.own)))

    def revise(self, part: Part, edit: Edit) -> None:
        """Takes something away. The part is the user's own from then on, so that nothing comes back by itself."""
        self.own = edit(self.sheet_for(_with_part(self.own, part, self.sheet.build)))
        self.suggested.discard(part)
        self.update()

    def suggest(self, part: Part, on: bool) -> None:
        self.suggested = self.suggested | {part} if on else self.suggested - {part}
        self.update()

    def update(self) -> None:
        build = with_outfit(self.own, self.library, self.outfit) if self.outfit else self.own
        if "spells" in self.suggested:  # first, as a domain can bring a feat or class skills
            build = suggestions.with_suggested_spells(self.sheet_for(build))
        if "feats" in self.suggested:
            build = suggestions.with_suggested_feats(self.sheet_for(build))
        if "skills" in self.suggested:
            build = suggestions.with_suggested_ranks(self.sheet_for(build), self.first)
        self.sheet = self.sheet_for(build)
        self.changed.emit()

    def result(self) -> Build:
        """Without what was chosen for a class that was only tried."""
        sheet, build = self.sheet, self.sheet.build
        casters = {caster.name for caster in sheet.casters} | set(self.origin.spellbooks)
        features = {row.key for row in sheet.features} | set(self.origin.choices)
        return replace(
            build,
            spellbooks={name: book for name, book in build.spellbooks.items() if name in casters},
            choices={key: option for key, option in build.choices.items() if key in features},
        )


def _with_part(build: Build, part: Part, source: Build) -> Build:
    match part:
        case "skills":
            return replace(build, levels=source.levels)
        case "feats":
            return replace(build, feats=source.feats, choices=source.choices)
        case "spells":
            return replace(build, spellbooks=source.spellbooks)
