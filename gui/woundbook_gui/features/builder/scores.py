"""Ability scores: bought with points, rolled, or typed."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from woundbook_gui.features.builder.draft import CharacterDraft
from woundbook_gui.features.builder.frame import Step
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.form import captioned, required
from woundbook_gui.kit.widgets.labels import ElidedLabel
from woundbook_gui.kit.widgets.layouts import STRETCH, add, row
from woundbook_gui.kit.widgets.table import TableView
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted, signed
from woundbook_rules.building.advancement import POINT_BUDGETS, POINT_COSTS, STANDARD_POINTS, point_cost
from woundbook_rules.building.packages import BOUGHT_ARRAYS, arranged
from woundbook_rules.model.basics import ABILITIES, ABILITIES_BY_NAME, ABILITY_NAMES, MAX_SCORE, Ability
from woundbook_rules.model.definitions import CharacterClass
from woundbook_rules.sheet.bare import parse_score
from woundbook_rules.sheet.sheet import Sheet

Scores = dict[Ability, int | None]
Way = int | Literal["rolled", "typed"]
"""A number is a budget of points."""

_GOOD_FOR: dict[Ability, str] = {
    "str": "Melee, damage, load",
    "dex": "AC, Reflex, ranged attacks",
    "con": "Hit points, Fortitude, wounds",
    "int": "Skill points, wizard spells",
    "wis": "Will, Heal, divine spells",
    "cha": "Turning, sorcerer and bard spells",
}


class ScoresStep(Step):
    """`placed` is called when the user puts a score somewhere, after which a change of class must not move it."""

    def __init__(self, draft: CharacterDraft, placed: Callable[[bool], object]) -> None:
        super().__init__(draft, "Ability scores")
        self._placed = placed
        ways: list[tuple[str, Way]] = [(f"Point buy, {points} points", points) for points in POINT_BUDGETS]
        self.way = Choice("How", [*ways, ("Rolled: best three of 4d6", "rolled"), ("Typed", "typed")], self._begin)
        self.way.set_value(STANDARD_POINTS)
        self._again = Button("Roll again", lambda: self._begin("rolled"))
        self.points = ElidedLabel(role="heading")
        self.all = Field("Or type all six, Strength first", "such as 15 14 13 12 10 8", self._type_all, on_leave=True)
        columns: list[Column[Ability]] = [
            Column("Ability", lambda ability: Cell(ABILITY_NAMES[ability], bold=True), stretch=1),
            Column("", lambda _: "−", "button", press=partial(self._step, -1), align="right", name="Lower"),
            Column("Score", lambda ability: _text(self._scores[ability]), "field", edit=self._type, align="centre"),
            Column("", lambda _: "+", "button", press=partial(self._step, 1), name="Raise"),
            Column("Cost", self._cost, stretch=1),
            Column("In all", self._total, stretch=1),
            Column("Counts for", lambda ability: Cell(_GOOD_FOR[ability], "muted"), stretch=1),
            Column("", lambda _: "Swap", "choice", edit=self._swap, choices=_others, name="Swap with"),
        ]
        self.table = TableView("Ability scores", columns, str, fit=True)
        add(self.body, row((self.points, 1), self._again, self.way), self.table, row((captioned(self.all), 1), STRETCH))

    @property
    def _scores(self) -> Scores:
        return self.draft.own.scores

    def refresh(self, sheet: Sheet) -> None:
        way = self.way.value
        self.table.set_rows(ABILITIES)
        self._again.setVisible(way == "rolled")
        if isinstance(way, str):
            self.points.set(f"Modifiers add up to {signed(sum(map(sheet.modifier, ABILITIES)))}", "text")
        elif (left := way - point_cost(self._scores)) > 0:
            self.points.set(f"{left} of {way} points left", "good")
        else:
            self.points.set(
                *(f"{counted(-left, 'point')} too many", "warning") if left else (f"All {way} points spent", "text")
            )

    def finish(self) -> None:
        if self.all.text().strip():
            required(self.all, self._type_all)

    def _set(self, scores: Scores, *, placed: bool = True) -> None:
        self._placed(placed)
        self.draft.set(replace(self.draft.own, scores=scores))

    def _begin(self, way: Way) -> None:
        classes = self.draft.sheet.traits.level_classes
        if way == "typed":
            self.draft.update()
            self.all.setFocus()
            return
        scores = BOUGHT_ARRAYS[way] if way != "rolled" else self.draft.roll_scores()
        self._set(arranged(scores, classes[-1] if classes else CharacterClass("")), placed=False)

    def _type(self, ability: Ability, text: str) -> None:
        score = parse_score(text)
        if isinstance(self.way.value, int) and score not in POINT_COSTS:
            raise Refusal("Bought scores run from 8 to 18. For others, choose Typed.")
        self._set(self._scores | {ability: score})

    def _type_all(self, text: str) -> None:
        if not text.strip():
            return
        words = re.findall(r"[^\s,;/]+", text)
        if len(words) != len(ABILITIES):
            raise Refusal(f"That is {counted(len(words), 'score')}. Type six: Str, Dex, Con, Int, Wis, Cha.")
        scores = {
            ability: parse_score(word, ABILITY_NAMES[ability]) for ability, word in zip(ABILITIES, words, strict=True)
        }
        self.way.set_value("typed")
        self.all.clear()
        self._set(scores)

    def _step(self, by: int, ability: Ability) -> None:
        score = (self._scores[ability] or 0) + by
        if score in (POINT_COSTS if isinstance(self.way.value, int) else range(MAX_SCORE + 1)):
            self._set(self._scores | {ability: score})

    def _swap(self, ability: Ability, name: str) -> None:
        other = ABILITIES_BY_NAME[name]
        self._set(self._scores | {ability: self._scores[other], other: self._scores[ability]})

    def _cost(self, ability: Ability) -> Cell:
        bought = isinstance(self.way.value, int)
        return Cell(str(POINT_COSTS[self._scores[ability] or 0]) if bought else "—", "muted")

    def _total(self, ability: Ability) -> Cell:
        sheet = self.draft.sheet
        return Cell(
            _text(sheet.score(ability)), bold=True, note=signed(sheet.modifier(ability)), tip=sheet.figure(ability)
        )


def _text(score: int | None) -> str:
    return "—" if score is None else str(score)


def _others(ability: Ability) -> list[str]:
    return [name for name, other in ABILITIES_BY_NAME.items() if other != ability]
