"""The answer to a forecast: when each thing first happens, and how the damage runs."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

ROUNDING = 1e-6
LOW, MIDDLE, HIGH = 0.1, 0.5, 0.9


def percent(chance: float) -> str:
    """Only the certain is 100%, and only the impossible 0%."""
    whole = round(100 * chance)
    if whole == 0 and chance > ROUNDING:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 - ROUNDING else f"{whole}%"


def _quantile(weights: Mapping[int, float], wanted: float) -> int | None:
    total = 0.0
    for value in sorted(weights):
        total += weights[value]
        if total >= wanted * (1 - ROUNDING):
            return value
    return None


class Onset(NamedTuple):
    """The chance that something first happens at each position. They add up to less than 1 if it may never."""

    chances: dict[int, float]

    @property
    def chance(self) -> float:
        return sum(self.chances.values())

    @property
    def possible(self) -> bool:
        return self.chance > ROUNDING

    @property
    def certain(self) -> bool:
        return self.chance > 1 - ROUNDING

    @property
    def first(self) -> int:
        return min(self.chances)

    @property
    def last(self) -> int:
        return max(self.chances)

    def by(self, position: int) -> float:
        return sum(chance for at, chance in self.chances.items() if at <= position)

    def reaches(self, chance: float) -> int | None:
        """The first position by which it has happened with this chance."""
        return _quantile(self.chances, chance)

    def share(self, part: float) -> int:
        """The position by which this part of the cases in which it happens at all have had it."""
        found = _quantile(self.chances, part * self.chance)
        return self.last if found is None else found


class Point(NamedTuple):
    """From `at` on, the damage is `middle` in the median case, and from `low` to `high` in four of five."""

    at: int
    low: int
    middle: int
    high: int


class Odds:
    """Exact, unless `runs` counts the sampled runs that it rests on. It says nothing of what follows `horizon`."""

    def __init__(self, damage: int, horizon: int) -> None:
        self.horizon = horizon
        self.runs = 0
        self._damage = damage
        self._arrivals: defaultdict[str, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
        self._flows: defaultdict[int, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, at: int, marks: frozenset[str], damage: tuple[int, int], weight: float) -> None:
        """Counts one step that reached `marks` and took the damage from one figure to another."""
        for mark in marks:
            self._arrivals[mark][at] += weight
        before, after = damage
        if before != after:
            self._flows[at][before] -= weight
            self._flows[at][after] += weight

    def arrival(self, mark: str) -> Onset:
        weights = self._arrivals[mark]
        return Onset({at: weight / (self.runs or 1) for at, weight in weights.items() if at <= self.horizon})

    def damage_course(self, until: int) -> list[Point]:
        """A point at the start, and one wherever the figures change."""
        points = [Point(0, self._damage, self._damage, self._damage)]
        weights: defaultdict[int, float] = defaultdict(float, {self._damage: 1})
        for at in sorted(at for at in self._flows if at <= until):
            for damage, weight in self._flows[at].items():
                weights[damage] += weight / (self.runs or 1)
            low, middle, high = (_quantile(weights, part) or 0 for part in (LOW, MIDDLE, HIGH))
            if (low, middle, high) != points[-1][1:]:
                points.append(Point(at, low, middle, high))
        return points

    @property
    def basis(self) -> str:
        return f"from {self.runs:,} sampled run{'s' * (self.runs > 1)}" if self.runs else "exact"
