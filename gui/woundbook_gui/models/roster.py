"""The party, then the foes. A creature's state is worked out again only when it may have changed."""

from PySide6.QtCore import QObject, Qt, Signal

from woundbook_gui.models.keyed import Column, Index, KeyedModel
from woundbook_gui.slices import Slices
from woundbook_gui.theme import Tone
from woundbook_gui.widgets.tips import plain_tip
from woundbook_rules.base.clock import spell_moment
from woundbook_rules.base.record import Record
from woundbook_rules.base.text import capitalized
from woundbook_rules.base.work import Work
from woundbook_rules.engine.case import Case
from woundbook_rules.forecast.decline import Fall, fall_of
from woundbook_rules.state.game import Game
from woundbook_rules.systems.standing import Standing

News = tuple[tuple[str, Tone], ...]


class RosterRow(Record, frozen=True):
    case: Case
    heading: str  # over the first of each side
    news: News  # what is upon it, and what is coming


class _Known(Record, frozen=True):
    basis: tuple[object, ...]
    standing: Standing
    news: News


class _Decline(Record, frozen=True):
    basis: tuple[object, ...]
    fall: Fall | None


class RosterModel(KeyedModel[RosterRow]):
    """When party members will be dying is worked out between paints. Until then, a row keeps its last forecast."""

    foreseen = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__([Column("Creature", lambda row: row.case.name)], lambda row: row.case.id, parent)
        self._known: dict[int, _Known] = {}
        self._declines: dict[int, _Decline] = {}
        self.slices: Slices[dict[int, _Decline]] = Slices(self, self._learn, lambda _: None, lambda: None)

    def show_game(self, game: Game) -> None:
        if len(self._known) > len(game.creatures):
            self._known.clear()
        self.set_rows(
            self._row(Case(game, creature), "" if place else title)
            for title, side in (("Party", game.party), ("Foes", game.foes))
            for place, creature in enumerate(side)
        )
        declining = [row.case for row in self.rows[: len(game.party)] if row.news and self._may_decline(row.case)]
        self._declines = {case.id: self._declines[case.id] for case in declining if case.id in self._declines}
        stale = [
            case for case in declining if (known := self._declines.get(case.id)) is None or known.basis != _basis(case)
        ]
        if stale:
            self.slices.start(_foresee(stale))
        else:
            self.slices.cancel()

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
        news = () if quiet else self._look_at(case).news
        fall = decline.fall if (decline := self._declines.get(case.id)) else None
        if fall and fall.at > case.now and self._may_decline(case):
            news = (*news[:-1], (f"{'Dead' if fall.outright else 'Dying'} {spell_moment(fall.at, case.now)}", "danger"))
        return RosterRow(case, heading, news)

    def _may_decline(self, case: Case) -> bool:
        return bool(self.standing(case).coming) and not (case.dead or case.dying)

    def _learn(self, declines: dict[int, _Decline]) -> None:
        self._declines |= declines
        self.foreseen.emit()

    def _look_at(self, case: Case) -> _Known:
        known, basis = self._known.get(case.id), (*_basis(case), case.now)
        # The clock shows only in what is coming.
        if known is None or known.basis[:3] != basis[:3] or (known.standing.coming and known.basis != basis):
            standing = case.standing
            known = self._known[case.id] = _Known(basis, standing, _news(case, standing))
        return known


def _basis(case: Case) -> tuple[object, ...]:
    return case.creature, case.game.rules, case.game.homebrew


def _foresee(cases: list[Case]) -> Work[dict[int, _Decline]]:
    found = {}
    for case in cases:
        found[case.id] = _Decline(_basis(case), (yield from fall_of(case)))
    return found


def _news(case: Case, standing: Standing) -> News:
    implied = {"unconscious"} if case.dying else set()
    conditions = sorted(case.conditions - {standing.short.lower()} - implied)
    effects = [effect.title for effect in case.creature.status.effects if effect.name.lower() not in case.conditions]
    nonlethal = 0 if case.dead else case.system.nonlethal(case)
    pools = [f"{case.system.nonlethal_name} {nonlethal}"] if nonlethal else []
    upon = ", ".join([*(condition.capitalize() for condition in conditions), *pools, *effects])
    coming = standing.coming.removeprefix("Dying: ")  # the line above says so
    lines: News = ((upon, "danger" if conditions else "muted"), (capitalized(coming), "muted"))
    return tuple(line for line in lines if line[0])
