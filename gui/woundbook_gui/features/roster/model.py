"""The party, then the foes. A creature's state is worked out again only when it may have changed."""

from operator import attrgetter

from PySide6.QtCore import Qt, Signal

from woundbook_gui.kit.models import Column, Index, KeyedModel
from woundbook_gui.kit.slices import Slices
from woundbook_gui.kit.theme import Tone
from woundbook_gui.kit.tips import plain_tip
from woundbook_rules.base.clock import moment_text
from woundbook_rules.base.record import Record
from woundbook_rules.base.text import capitalized
from woundbook_rules.base.work import Work
from woundbook_rules.engine.ailments import lasting_harms
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.standing import Standing
from woundbook_rules.engine.system import system_of
from woundbook_rules.forecast.decline import Fall, fall_of
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.game import Game

News = tuple[tuple[str, Tone], ...]


class RosterRow(Record, frozen=True):
    creature: Creature
    heading: str  # over the first of each side
    news: News  # what is upon it, and what is coming
    selected: bool
    acting: bool


class _Known(Record, frozen=True):
    creature: Creature
    at: int
    standing: Standing
    news: News


class _Decline(Record, frozen=True):
    creature: Creature
    fall: Fall | None


class RosterModel(KeyedModel[RosterRow]):
    """When party members will be dying is worked out between paints. Until then, a row keeps its last forecast."""

    foreseen = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__([Column("Creature", attrgetter("creature.name"))], attrgetter("creature.id"))
        self.game = game
        self._known: dict[int, _Known] = {}
        self._declines: dict[int, _Decline] = {}
        self.slices: Slices[dict[int, _Decline]] = Slices(self, self._learn)

    def show_game(self, game: Game) -> None:
        if rules_differ(game, self.game) or len(self._known) > len(game.creatures):
            self._known.clear()
            self._declines.clear()
        self.game = game
        acting = game.fight.acting.creature if game.fight else None
        # Nothing is worked out for the unhurt until their row is painted.
        self.set_rows(
            RosterRow(
                one,
                "" if place else title,
                ()
                if one.health == system_of(one.health, game.homebrew).unhurt() and not _has_anything_upon_it(one)
                else self._news_of(one),
                one.id == game.selected,
                one.id == acting,
            )
            for title, side in (("Party", game.party), ("Foes", game.foes))
            for place, one in enumerate(side)
        )
        declining = [row.creature for row in self.rows if row.news and self._may_decline(row.creature)]
        self._declines = {one.id: self._declines[one.id] for one in declining if one.id in self._declines}
        stale = [one for one in declining if (known := self._declines.get(one.id)) is None or known.creature != one]
        if stale:
            self.slices.start(_foresee(game, stale))
        else:
            self.slices.cancel()

    def standing(self, creature: Creature) -> Standing:
        return self._look_at(creature).standing

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return super().data(index, role)
        row = self.rows[index.row()]
        standing = self.standing(row.creature)
        text = "\n".join([row.creature.name, standing.title, standing.detail, *(text for text, _ in row.news)])
        return plain_tip(text) if role == Qt.ItemDataRole.ToolTipRole else text

    def _news_of(self, creature: Creature) -> News:
        news, now = self._look_at(creature).news, self.game.seconds
        fall = decline.fall if (decline := self._declines.get(creature.id)) else None
        if fall and fall.at > now and self._may_decline(creature):
            kept = news[:-1] if self.standing(creature).coming else news
            return (*kept, (f"{'Dead' if fall.outright else 'Dying'} {moment_text(fall.at, now)}", "danger"))
        return news

    def _may_decline(self, creature: Creature) -> bool:
        if creature.side != "party" or creature.dead:
            return False
        being = Being(self.game, creature)
        return bool(self.standing(creature).coming or lasting_harms(being.body)) and not being.dying

    def _learn(self, declines: dict[int, _Decline]) -> None:
        self._declines |= declines
        self.foreseen.emit()

    def _look_at(self, creature: Creature) -> _Known:
        known, now = self._known.get(creature.id), self.game.seconds
        # The clock shows only in what is coming.
        if known is None or known.creature != creature or (known.standing.coming and known.at != now):
            being = Being(self.game, creature)
            standing = being.standing
            known = self._known[creature.id] = _Known(creature, now, standing, _news(being, standing))
        return known


def _has_anything_upon_it(creature: Creature) -> bool:
    status = creature.status
    return any((status.effects, status.doses, status.negative_levels, status.ability_damage, status.ability_drain))


def rules_differ(first: Game, second: Game) -> bool:
    """If so, the same creature may stand differently in each."""
    return (first.rules, first.homebrew) != (second.rules, second.homebrew)


def _foresee(game: Game, creatures: list[Creature]) -> Work[dict[int, _Decline]]:
    found = {}
    for creature in creatures:
        found[creature.id] = _Decline(creature, (yield from fall_of(Being(game, creature))))
    return found


def _news(being: Being, standing: Standing) -> News:
    implied = {"unconscious"} if being.dying else set()
    conditions = sorted(being.conditions - {standing.short.lower()} - implied)
    named = being.conditions | {harm.name.lower() for harm in lasting_harms(being.body)}
    effects = [effect.title for effect in being.creature.status.effects if effect.name.lower() not in named]
    nonlethal = 0 if being.dead else being.nonlethal_points
    pools = [f"{being.system.nonlethal_name} {nonlethal}"] if nonlethal else []
    upon = ", ".join([*(condition.capitalize() for condition in conditions), *pools, *effects])
    coming = standing.coming.removeprefix("Dying: ")  # the line above says so
    told = {*being.conditions, standing.short.lower()}
    ailing = capitalized(", ".join(ailment.words for ailment in being.ailments if ailment.words not in told))
    lines: News = ((upon, "danger" if conditions else "muted"), (ailing, "warning"), (capitalized(coming), "muted"))
    return tuple(line for line in lines if line[0])
