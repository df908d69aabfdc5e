"""Skill points, feats, and the options of class features."""

from typing import NamedTuple

from woundbook_gui.features.builder.draft import CharacterDraft
from woundbook_gui.features.builder.frame import Stage, Step
from woundbook_gui.features.builder.spells import SpellsStep, casters_of
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.layouts import add
from woundbook_gui.kit.widgets.table import ROW_HEIGHT, TableView
from woundbook_gui.parts.feat_picker import FeatPicker
from woundbook_gui.parts.rank_table import RankTable
from woundbook_rules.base.record import replace
from woundbook_rules.building.advancement import level_rows
from woundbook_rules.building.feats import FeatSlot, feat_slots, with_feat, without_feat
from woundbook_rules.building.ranks import with_ranks
from woundbook_rules.model.build import Build
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.traits import FeatRow, FeatureRow

_MOST_LINES = 4


class SkillsStep(Step):
    """A draft that adds one level buys ranks at that level. In any other the level can be chosen."""

    def __init__(self, draft: CharacterDraft) -> None:
        super().__init__(draft, "Skills")
        self.level: Choice[int | None] = Choice("Level to spend at", chosen=lambda _: self.refresh(draft.sheet))
        self.ranks = RankTable(self._set_ranks)
        self.ranks.which.set_value("class")
        self.ranks.search.textEdited.connect(self._search_all)
        self.header.addWidget(self.level)
        self.offer_suggestions("skills", "Spend the rest for me")
        add(self.body, (self.ranks, 1))

    def refresh(self, sheet: Sheet) -> None:
        super().refresh(sheet)
        rows = level_rows(sheet)[self.draft.first :]
        options: list[tuple[str, int | None]] = [] if self.draft.first else [("All levels", None)]
        self.level.set_options(options + [(f"Level {row.number}, {row.definition.name}", row.place) for row in rows])
        self.level.setVisible(len(rows) > 1)
        self.ranks.show_sheet(sheet, self.level.value)

    def _search_all(self) -> None:
        """A skill that is looked for by name is found, class skill or not."""
        self.ranks.which.set_value("all")
        self.ranks.show_sheet(self.draft.sheet, self.level.value)

    def _set_ranks(self, skill: str, ranks: float) -> None:
        def edit(sheet: Sheet) -> Build:
            return with_ranks(sheet, skill, ranks, self.level.value)

        if ranks < self.draft.sheet.ranks(skill):
            self.draft.revise("skills", edit)
        else:
            self.draft.choose(edit)


class _ChoiceLine(NamedTuple):
    """A feat that is chosen, a slot that is empty, or a feature that has options."""

    source: str
    feat: FeatRow | None = None
    slot: FeatSlot | None = None
    feature: FeatureRow | None = None


def _lines(sheet: Sheet) -> list[_ChoiceLine]:
    slots, left_over = feat_slots(sheet)
    lines = [
        _ChoiceLine(f"{r.feature.name}, {r.owner} {r.feature.level}", feature=r)
        for r in sheet.features
        if r.feature.options
    ]
    return (
        lines
        + [_ChoiceLine(slot.source, slot.feat, slot) for slot in slots]
        + [_ChoiceLine("No slot", row) for row in left_over]
    )


def _is_decided(line: _ChoiceLine, origin: Build) -> bool:
    if line.feature:
        return line.feature.key in origin.choices
    return line.feat is not None and line.slot is not None and line.feat.taken in origin.feats


class FeatsStep(Step):
    def __init__(self, draft: CharacterDraft) -> None:
        super().__init__(draft, "Feats and class choices")
        columns: list[Column[_ChoiceLine]] = [
            Column("", lambda line: Cell(line.source, "muted"), name="From"),
            Column("", self._chosen, edit=self._pick_option, choices=_options, stretch=1, name="Choice"),
            Column("", _button, "button", press=self._press, align="right", name="Choose or remove"),
        ]
        self.slots = TableView(
            "Chosen feats", columns, lambda line: line.source, empty="No feat is due.", remove=self._press
        )
        self._empty: list[FeatSlot] = []
        self.feats = FeatPicker(self._take)
        self.feats.qualified.setChecked(True)
        self.feats.picker.search.textEdited.connect(self._search_all)
        self.feats.picker.bar.addWidget(Button("Take", self.feats.take_current))
        self.offer_suggestions("feats", "Choose the rest for me")
        add(self.body, self.slots, (self.feats, 1))

    def refresh(self, sheet: Sheet) -> None:
        super().refresh(sheet)
        lines = _open_lines(self.draft, sheet)
        self.slots.set_rows(sorted(lines, key=lambda line: _is_decided(line, self.draft.origin)))
        self.slots.setFixedHeight(px(ROW_HEIGHT) * max(1, min(len(lines), _MOST_LINES)))
        self.feats.show_sheet(sheet)
        empty = [line.slot for line in lines if line.slot and not line.feat]
        if empty != self._empty and len({slot.options for slot in empty}) == 1 and empty[0].options:
            self.feats.show_slot(empty[0])
        self._empty = empty

    def _search_all(self) -> None:
        """A feat that is looked for by name is found, within reach or not."""
        if self.feats.qualified.isChecked():
            self.feats.qualified.click()

    def _chosen(self, line: _ChoiceLine) -> Cell:
        own = self.draft.own
        if feature := line.feature:
            note = "suggested" if feature.choice and feature.key not in own.choices else ""
            return Cell(feature.choice or "Choose", "text" if feature.choice else "danger", note=note, kind="choice")
        if line.feat is None:
            return Cell("Not chosen", "muted", enabled=False)
        about = line.feat.definition.text if line.feat.definition else ""
        note = about if line.feat.taken in own.feats else "suggested"
        return Cell(line.feat.title, bold=True, note=note, tip=about, enabled=False)

    def _pick_option(self, line: _ChoiceLine, option: str) -> None:
        if line.feature:
            self.draft.set(replace(self.draft.own, choices=self.draft.own.choices | {line.feature.key: option}))

    def _press(self, line: _ChoiceLine) -> None:
        if feat := line.feat:
            self.draft.revise("feats", lambda sheet: without_feat(sheet.build, feat.title))
        elif line.slot:
            self.feats.show_slot(line.slot)
            self.feats.setFocus()

    def _take(self, name: str, choice: str) -> None:
        self.draft.choose(lambda sheet: with_feat(sheet, name, choice))
        self.feats.picker.search.selectAll()


def _open_lines(draft: CharacterDraft, sheet: Sheet) -> list[_ChoiceLine]:
    """A level-up leaves out what was settled before it."""
    return [line for line in _lines(sheet) if not (draft.first and _is_decided(line, draft.origin))]


def _options(line: _ChoiceLine) -> tuple[str, ...]:
    return line.feature.feature.options if line.feature else ()


def _button(line: _ChoiceLine) -> str:
    return "Remove" if line.feat else "Choose" if line.slot else ""


def training_stages(draft: CharacterDraft) -> list[Stage]:
    """The steps that follow from a character's levels, each shown only where there is something to choose."""
    return [
        Stage("Skills", lambda: SkillsStep(draft), lambda sheet: sheet.build.levels, ("skills",)),
        Stage(
            "Feats",
            lambda: FeatsStep(draft),
            lambda sheet: sheet.build.levels and _open_lines(draft, sheet),
            ("feats",),
        ),
        Stage("Spells", lambda: SpellsStep(draft), casters_of, ("spells",)),
    ]
