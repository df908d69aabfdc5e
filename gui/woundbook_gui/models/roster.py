"""The party, then the foes. A creature's state is worked out again only when it may have changed."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt

from woundbook_gui.models.keyed import Column, Index, KeyedModel
from woundbook_gui.theme import Tone
from woundbook_gui.widgets.tips import plain_tip
from woundbook_rules.case import Case
from woundbook_rules.game import Game
from woundbook_rules.systems.standing import Standing

News = tuple[tuple[str, Tone], ...]


class RosterRow(NamedTuple):
    case: Case
    heading: str  # over the first of each side
    news: News  # what is upon it, and what is coming


class _Known(NamedTuple):
    basis: tuple[object, ...]
    standing: Standing
    news: News


class RosterModel(KeyedModel[RosterRow]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__([Column("Creature", lambda row: row.case.name)], lambda row: row.case.id, parent)
        self._known: dict[int, _Known] = {}

    def show_game(self, game: Game) -> None:
        if len(self._known) > len(game.creatures):
            self._known.clear()
        self.set_rows(
            self._row(Case(game, creature), "" if place else title)
            for title, side in (("Party", game.party), ("Foes", game.foes))
            for place, creature in enumerate(side)
        )

    def standing(self, case: Case) -> Standing:
        return self._look_at(case).standing

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return super().data(index, role)
        row = self.rows[index.row()]
        standing = self.standing(row.case)
        text = "\n".join([row.case.name, standing.title, standing.detail, *(text for text, _ in row.news)])
        return plain_tip(text) if role == Qt.ItemDataRole.ToolTipRole else text

    def _row(self, case: Case, heading: str) -> RosterRow:
        """Nothing is worked out for the unhurt until their row is painted."""
        quiet = case.health == case.system.unhurt() and not case.creature.status.effects
        return RosterRow(case, heading, () if quiet else self._look_at(case).news)

    def _look_at(self, case: Case) -> _Known:
        known, game = self._known.get(case.id), case.game
        basis = (case.creature, game.rules, game.homebrew, game.seconds)
        # The clock shows only in what is coming.
        if known is None or known.basis[:3] != basis[:3] or (known.standing.coming and known.basis != basis):
            standing = case.standing
            known = self._known[case.id] = _Known(basis, standing, _news(case, standing))
        return known


def _news(case: Case, standing: Standing) -> News:
    conditions = sorted(case.conditions - {standing.short.lower()})
    effects = [effect.title for effect in case.creature.status.effects if effect.name.lower() not in case.conditions]
    upon = ", ".join([*(condition.capitalize() for condition in conditions), *effects])
    lines: News = ((upon, "danger" if conditions else "muted"), (standing.coming, "muted"))
    return tuple(line for line in lines if line[0])
