"""Damage reduction, resistances, immunities and fast healing."""

import re
from typing import NamedTuple

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.form import short_text
from woundbook_gui.kit.widgets.layouts import add
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.override import override_figure
from woundbook_gui.parts.sheet_parts import SheetCard, figure_cell
from woundbook_gui.session.document import Document
from woundbook_rules.actions.editing import Rebuild
from woundbook_rules.actions.figures import SetOwnRules, SetTotals
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import fold
from woundbook_rules.content.naming import target_key
from woundbook_rules.content.rule_reader import rules_in
from woundbook_rules.content.rules import Change
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import ENERGIES
from woundbook_rules.model.build import Build
from woundbook_rules.sheet.defense import immunities
from woundbook_rules.sheet.figure import Figure

_AMOUNT = r":? ?(?P<amount>[0-9]{1,4})"
_TYPED = {
    "dr": rf"(?:dr|damage reduction|(?=[0-9]+ ?/)){_AMOUNT}(?: ?/ ?(?P<subject>.+))?",
    "resist": rf"(?:resist(?:ance)? (?:to )?)?(?P<subject>{'|'.join(ENERGIES)})(?: resistance)?{_AMOUNT}",
    "sr": rf"(?:sr|spell resistance){_AMOUNT}",
    "fast_healing": rf"fast healing{_AMOUNT}",
}
_IMMUNE = r"immun(?:e|ity):? (?:to )?(.+)"
_AS_RULES = ("regeneration", "vulnerable", "half damage")
_EXAMPLES = "DR 5/magic, resist fire 10, SR 15, fast healing 2 or immune to poison"
_NAMED = {f"resist:{energy}": f"Resist {energy}" for energy in ENERGIES} | {
    "sr": "SR",
    "fast_healing": "Fast healing",
    "regeneration": "Regeneration",
}


class _Defense(NamedTuple):
    """`key` is that of its figure, or else its text."""

    key: str
    text: str
    figure: Figure | None = None


class DefensesCard(SheetCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Defenses")
        columns: list[Column[_Defense]] = [
            Column("", _cell, press=self._explain, stretch=1, name="Defense"),
            Column("", lambda row: "Remove" * self._is_own(row), "button", press=self._remove, name="Remove"),
        ]
        self.table = TableView("Defenses", columns, lambda row: row.key, fit=True, remove=self._remove, once=True)
        self.entry = Field("New defense", "Type DR 5/magic, fire 10, SR 15 or immune to poison", self._add)
        add(self.body, self.table, self.entry)

    def refresh(self, being: Being) -> None:
        sheet = being.sheet
        rows = [_Defense(f"dr:{found.overcome_by}", f"DR {found}", found.figure) for found in sheet.reductions]
        figures = ((key, name, sheet.figure(key)) for key, name in _NAMED.items())
        rows += [_Defense(key, f"{name} {f.total}", f) for key, name, f in figures if f.total > 0 or f.overridden]
        rows += [_Defense(fold(f"immune to {to}"), f"Immune to {to}") for to in immunities(sheet)]
        rows += [_Defense(fold(text), text) for text in sheet.defenses if fold(text).startswith(_AS_RULES[1:])]
        self.table.set_rows(rows)
        self.table.setVisible(bool(rows))

    def _is_own(self, row: _Defense) -> bool:
        return _without(self.being.creature.build, row.key) != self.being.creature.build

    def _explain(self, row: _Defense) -> None:
        if row.figure:
            override_figure(self.document, self, row.key)

    def _add(self, text: str) -> None:
        self.document.submit(_typed(self.being, text))
        self.entry.clear()

    def _remove(self, row: _Defense) -> None:
        if self._is_own(row):
            self.document.perform(
                Rebuild(self.being.id, _without(self.being.creature.build, row.key), "Remove a defense")
            )


def _cell(row: _Defense) -> Cell:
    if row.figure is None:
        return Cell(row.text, bold=True)
    sources = (source.name for source in row.figure.sources if source.counted and source.name != "Base figure")
    return figure_cell(row.figure, row.text, ", ".join(sources))


def _typed(being: Being, text: str) -> Action:
    typed = fold(short_text(text))
    if found := re.fullmatch(_IMMUNE, typed):
        lines = [f"immune to {harm.strip()}" for harm in found[1].split(",") if harm.strip()]
        return SetOwnRules(being.id, tuple(dict.fromkeys((*being.creature.build.rules, *lines))))
    if typed.startswith(_AS_RULES):
        return SetOwnRules(being.id, (*being.creature.build.rules, typed))
    for kind, pattern in _TYPED.items():
        if found := re.fullmatch(pattern, typed):
            key = f"{kind}:{found['subject'] or '-'}" if "subject" in found.groupdict() else kind
            return SetTotals(being.id, {key: int(found["amount"])})
    raise Refusal(f"Write a defense as {_EXAMPLES}.")


def _without(build: Build, key: str) -> Build:
    gone = target_key(key)
    return replace(
        build,
        base={other: value for other, value in build.base.items() if target_key(other) != gone},
        overrides={other: value for other, value in build.overrides.items() if target_key(other) != gone},
        rules=tuple(line for line in build.rules if not _states(line, key)),
    )


def _states(line: str, key: str) -> bool:
    """Whether that defense is all that the line gives."""
    targets = {target_key(rule.target) if isinstance(rule, Change) else "" for rule in rules_in((line,))}
    return fold(line) == key or targets == {target_key(key)}
