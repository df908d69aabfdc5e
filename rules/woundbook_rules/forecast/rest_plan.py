"""A planned rest, worked out by the real rules from the dice that are in so far."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from woundbook_rules.actions.time import Rest
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Answer, Die, Roll, Roller, RollRequest, lucky
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.play.play import Outcome, play
from woundbook_rules.play.rest import DayReport


class RollKey(NamedTuple):
    """Names a roll by its place in the story, so that a typed die stays put when another part of the plan changes."""

    at: int
    creature: int | None
    kind: str
    nth: int


Answers = dict[RollKey, Answer]


class Slot(NamedTuple):
    """A roll of the rest. Unless it is `known`, its answer only stands in for one still to come."""

    key: RollKey
    roll: Roll
    known: bool


class PlannedDay(NamedTuple):
    report: DayReport
    slots: list[Slot]

    def slots_for(self, creature: int) -> list[Slot]:
        """Up to the first that is missing, since what comes after depends on it."""
        own = [slot for slot in self.slots if slot.key.creature == creature]
        return own[: next((place + 1 for place, slot in enumerate(own) if not slot.known), len(own))]


class PlannedRest(NamedTuple):
    days: list[PlannedDay]
    halted: str


class _KeyedRoller(Roller):
    """Answers from `answers`. What is missing is rolled with `die` and kept there, or else left to fixed luck."""

    def __init__(self, answers: Answers, die: Die | None = None, *, good: bool = True) -> None:
        super().__init__(die=die)
        self.slots: list[Slot] = []
        self._known = answers
        self._good = good
        self._asked: Counter[tuple[int, int | None, str]] = Counter()

    def answer(self, request: RollRequest) -> Answer:
        story = request.at, request.creature, request.kind
        key = RollKey(*story, self._asked[story])
        self._asked[story] += 1
        if key not in self._known and (rolled := super().answer(request)):
            self._known[key] = rolled
        answer = self._known.get(key) or lucky(request, self._good)
        self.slots.append(Slot(key, Roll(request, answer), key in self._known))
        return answer


def _course(game: Game, rest: Rest, roller: _KeyedRoller, most_days: int | None = None) -> PlannedRest:
    table = Table(game, roller, journal=False)
    days = []
    for report in islice(rest.each_day(table), most_days):
        days.append(PlannedDay(report, roller.slots))
        roller.slots = []
    return PlannedRest(days, table.halted)


class RestPlan:
    """`best` and `worst` are the same course once every die is in. The first `days_rolled` days have all of theirs."""

    def __init__(self, game: Game, rest: Rest, answers: Answers, die: Die | None = None) -> None:
        self.game, self.rest, self._answers = game, rest, answers
        self.best = _course(game, rest, _KeyedRoller(answers, die))
        days = self.best.days
        self.missing = [(day, slot) for day, planned in enumerate(days) for slot in planned.slots if not slot.known]
        self.days_rolled = self.missing[0][0] if self.missing else len(days)
        # With the worst luck a rest until unhurt may never end, so it is followed only so far.
        self.worst = (
            _course(game, rest, _KeyedRoller(answers, good=False), 2 * len(days) + 2) if self.missing else self.best
        )

    @property
    def why_it_ends(self) -> str:
        """For a rest that stops of itself, once its dice are all in."""
        if self.rest.days == len(self.best.days) or self.missing or self.best.halted:
            return ""
        days = self.best.days
        return self.rest.why_stop(days[-1].report.after if days else self.game, len(days))

    def outcome(self, days: int) -> Outcome:
        """The first so many settled days, as one action."""
        whole = not self.missing and days == len(self.best.days)
        return play(self.game, self.rest if whole else replace(self.rest, days=days), _KeyedRoller(self._answers))
