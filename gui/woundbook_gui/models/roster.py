"""The party, then the foes. A creature's state is worked out only when its row is looked at."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt

from woundbook_gui.models.keyed import Column, Index, KeyedModel
from woundbook_gui.widgets.tips import plain_tip
from woundbook_rules.case import Case
from woundbook_rules.game import Game
from woundbook_rules.systems.registry import SYSTEMS
from woundbook_rules.systems.standing import Standing


class RosterRow(NamedTuple):
    case: Case
    heading: str  # over the first of each side
    eventful: bool  # hurt or under an effect, so there is a further line to show


class Glance(NamedTuple):
    standing: Standing
    conditions: str


class RosterModel(KeyedModel[RosterRow]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__([Column("Creature", lambda row: row.case.name)], lambda row: row.case.id, parent)
        self._glances: dict[int, tuple[tuple[object, ...], Glance]] = {}

    def show_game(self, game: Game) -> None:
        unhurt = SYSTEMS[game.system].unhurt()
        self.set_rows(
            RosterRow(Case(game, one), "" if place else title, one.health != unhurt or bool(one.status.effects))
            for title, side in (("Party", game.party), ("Foes", game.foes))
            for place, one in enumerate(side)
        )
        if len(self._glances) > len(self.rows):
            self._glances.clear()

    def glance(self, row: int) -> Glance:
        case, game = self.rows[row].case, self.rows[row].case.game
        basis = (case.creature, game.seconds if self.rows[row].eventful else None, game.rules, game.homebrew)
        known = self._glances.get(case.id)
        if known is None or known[0] != basis:
            standing = case.standing
            conditions = ", ".join(sorted(case.conditions - {standing.short.lower()})).capitalize()
            known = self._glances[case.id] = (basis, Glance(standing, conditions))
        return known[1]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return super().data(index, role)
        standing, conditions = self.glance(index.row())
        parts = (self.rows[index.row()].case.name, standing.title, standing.detail, conditions, standing.coming)
        text = "\n".join(filter(None, parts))
        return plain_tip(text) if role == Qt.ItemDataRole.ToolTipRole else text
