"""Giving a step that is played again the dice that it had, matched by who rolls and for what."""

from collections.abc import Sequence

from woundbook_rules.base.rolls import Answer, Die, Roll, Roller, RollRequest
from woundbook_rules.engine.action import Action
from woundbook_rules.model.game import Game
from woundbook_rules.play.play import Outcome, play

_SAME_MOMENT, _SAME_REASON = 1, 2


class _Misplaced(Exception):
    """An old roll went to one request, and a later request turns out to fit it better."""


def _subject(request: RollRequest) -> tuple[object, ...]:
    return request.creature, request.who, request.kind, request.dice.groups, request.can_fail


class Rematch(Roller):
    """The dice of one step, which began at `began`.

    An old roll can answer a request of its kind, for its dice, by the same roller and about the same creature. Among
    those, the same reason and the same moment in the step decide. What no old roll answers comes from `given`, the
    rolls newly made for this step, and then from `die`, whose rolls are added to `given`.
    """

    def __init__(self, old: Sequence[Roll], began: int, given: list[Roll], die: Die | None) -> None:
        super().__init__(die=die)
        self.fresh: list[Roll] = []
        self._old = old
        self._began = began
        self._given = given
        self._places: dict[tuple[object, ...], list[int]] = {}
        for place, roll in enumerate(old):
            self._places.setdefault(_subject(roll.request), []).append(place)
        self._least_fit = [0] * len(old)
        self._taken: dict[int, int] = {}
        self._unused_given: list[Roll] = []
        self._shift = 0

    @property
    def unused(self) -> list[Roll]:
        return [roll for place, roll in enumerate(self._old) if place not in self._taken]

    def play(self, game: Game, action: Action) -> Outcome:
        self._shift = game.seconds - self._began
        while True:
            self._taken, self.fresh, self._unused_given = {}, [], list(self._given)
            try:
                return play(game, action, self)
            except _Misplaced:
                continue

    def answer(self, request: RollRequest) -> Answer | None:
        places = self._places.get(_subject(request), [])
        # Nearly always the next old roll fits perfectly, and a year's rest need not be searched for each day.
        first = next((place for place in places if place not in self._taken), None)
        if first is not None and self._fit(first, request) == _SAME_MOMENT + _SAME_REASON:
            places = [first]
        fits = {place: self._fit(place, request) for place in places}
        free = {place: fit for place, fit in fits.items() if place not in self._taken and fit >= self._least_fit[place]}
        best = max(free, key=free.__getitem__, default=None)
        for place, fit in fits.items():
            if fit > self._taken.get(place, fit) and (best is None or fit > free[best]):
                self._least_fit[place] = fit
                raise _Misplaced
        if best is None:
            return self._new_answer(request)
        self._taken[best] = free[best]
        return self._old[best].answer

    def _fit(self, place: int, request: RollRequest) -> int:
        old = self._old[place].request
        return _SAME_MOMENT * (old.at + self._shift == request.at) + _SAME_REASON * (old.why == request.why)

    def _new_answer(self, request: RollRequest) -> Answer | None:
        if roll := next((roll for roll in self._unused_given if roll.request == request), None):
            self._unused_given.remove(roll)
        elif answer := super().answer(request):
            roll = Roll(request, answer)
            self._given.append(roll)
        else:
            return None
        self.fresh.append(roll)
        return roll.answer
