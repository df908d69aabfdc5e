"""How many hits it takes to be hindered, to drop and to die, under each damage system."""

from collections.abc import Hashable
from itertools import pairwise
from typing import NamedTuple

from woundbook_rules.actions.damage import Hit
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Die
from woundbook_rules.base.work import Work
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Table
from woundbook_rules.forecast.course import Course
from woundbook_rules.forecast.odds import HIGH, LOW, MIDDLE, Onset
from woundbook_rules.forecast.odds_solver import OddsSolver
from woundbook_rules.play.alone import alone
from woundbook_rules.systems.registry import system_named, systems_in

BUDGET = 20_000
MOST_HITS = 100
NEARLY_ALL = 0.95
STAGES = {"hindered": "Hindered", "drops": "Drops", "dies": "Dies"}


class Beating(Course):
    """The same hit again and again, from unhurt, with no time between."""

    horizon = MOST_HITS

    def __init__(self, being: Being, system: str, dice: Dice, blow: Blow) -> None:
        unhurt = system_named(system, being.game.homebrew).unhurt()
        fresh = replace(being.creature, health=unhurt, dead=False, temporary=(), round_at=None)
        super().__init__(alone(Being(replace(being.game, system=system), fresh)))
        self._hit = Hit(being.id, dice, blow)

    def step(self, table: Table) -> None:
        self._hit.apply(table)

    def marks(self, being: Being) -> frozenset[str]:
        system = being.system
        if being.dead:
            return frozenset(STAGES)
        conditions = system.conditions(being)
        if "unconscious" in conditions:
            return frozenset({"hindered", "drops"})
        slowed = system.damage(being) >= system.thresholds(being).hindered or "staggered" in conditions
        return frozenset({"hindered"} if slowed else ())

    def is_over(self, being: Being, reached: frozenset[str]) -> bool:
        return ("drops" if self._hit.blow.nonlethal else "dies") in reached

    def identity(self, being: Being) -> Hashable:
        return being.dead or being.system.likeness(being)


class Tally(NamedTuple):
    """One system's odds, as far as they are known.

    `shares` holds, after each hit, the chances to be unhindered, hindered, down and dead. `figures` holds the median
    hits for each stage, with the range of four cases in five. By `span` hits, nearly all has happened.
    """

    shares: list[tuple[float, ...]]
    figures: list[tuple[str, str]]
    span: int
    basis: str


def _figure(arrival: Onset, known: int) -> tuple[str, str]:
    low, median, high = (arrival.reaches(part) for part in (LOW, MIDDLE, HIGH))
    if median is None:
        if known < MOST_HITS:
            return "…", ""
        return f"over {MOST_HITS}" if arrival.possible else "–", f"{low} or more" if low else ""
    return str(median), f"{low} or more" if high is None else "" if low == high else f"{low}–{high}"


def _tally(solver: OddsSolver) -> Tally:
    arrivals = [solver.odds.arrival(stage) for stage in STAGES]
    known, reached, shares = solver.known, [0.0] * len(STAGES), []
    for hits in range(1, known + 1):
        reached = [before + arrival.chances.get(hits, 0) for before, arrival in zip(reached, arrivals, strict=True)]
        shares.append(tuple(max(0, this - further) for this, further in pairwise([1, *reached, 0])))
    span = max((arrival.reaches(NEARLY_ALL) or known for arrival in arrivals if arrival.possible), default=0)
    return Tally(shares, [_figure(arrival, known) for arrival in arrivals], span, solver.odds.basis)


class Comparison:
    """The systems' solvers advance side by side, and can be read at any moment."""

    def __init__(self, being: Being, dice: Dice, blow: Blow, die: Die) -> None:
        if dice.most < 1:
            raise Refusal("The hit has to be able to deal at least 1 point.")
        # A system may need a type, and with no time passing any weapon's will do.
        typed = blow if blow.type or blow.nonlethal else replace(blow, type="S")
        self.solvers = {
            system: OddsSolver(Beating(being, system, dice, typed), die, BUDGET)
            for system in systems_in(being.game.homebrew)
        }

    @property
    def progress(self) -> float:
        return sum(solver.progress for solver in self.solvers.values()) / len(self.solvers)

    def tallies(self) -> dict[str, Tally]:
        return {system: _tally(solver) for system, solver in self.solvers.items()}

    def work(self) -> Work[None]:
        running = [solver.work() for solver in self.solvers.values()]
        while running:
            running = [work for work in running if next(work, work) is None]
            yield
