"""All that is foreseen for one hurt creature."""

from woundbook_rules.actions.solo import help_needed
from woundbook_rules.base.clock import NIGHT
from woundbook_rules.base.record import Record
from woundbook_rules.base.rolls import Die
from woundbook_rules.base.work import Work
from woundbook_rules.engine.being import Being
from woundbook_rules.forecast.course import subject
from woundbook_rules.forecast.neglect import Neglect
from woundbook_rules.forecast.odds import MIDDLE, Odds, Point
from woundbook_rules.forecast.odds_solver import OddsSolver
from woundbook_rules.forecast.recovery import Recovery, can_lie_in_bed, once_treated
from woundbook_rules.model.regimen import Healer

BUDGET = 2_500


class Outlook(Record, frozen=True):
    """`neglect` counts seconds. `rest` and `care` count days in bed, from when any needed treatment has been given.

    `obstacle` says why rest alone heals nothing, if so.
    """

    being: Being
    neglect: Odds
    needs_treatment: bool = False
    rest: Odds | None = None
    obstacle: str = ""
    carer: Healer | None = None
    care: Odds | None = None

    @property
    def in_danger(self) -> bool:
        return self.being.dying or any(self.neglect.arrival(mark).possible for mark in ("dying", "dead", "worse"))

    @property
    def lives_through_night(self) -> float | None:
        """The chance to be alive in 8 hours, if the forecast reaches that far."""
        return 1 - self.neglect.arrival("dead").by(NIGHT) if self.neglect.horizon >= NIGHT else None

    @property
    def crisis(self) -> int:
        """The seconds in which the next turn of events most likely falls: what a chart should span."""
        for mark in ("past dying", "dying", "dead"):
            if (arrival := self.neglect.arrival(mark)).possible:
                return arrival.last if mark == "past dying" else arrival.share(MIDDLE)
        return self.neglect.damage_course(self.neglect.horizon)[-1].at

    @property
    def mending(self) -> list[Point]:
        """The damage by day of rest: unaided if that heals, and otherwise with care."""
        odds = self.care if self.obstacle else self.rest
        return odds.damage_course(odds.horizon) if odds else []


def foresee(being: Being, carer: Healer | None, die: Die) -> Work[Outlook]:
    neglect = yield from OddsSolver(Neglect(being), die, BUDGET).work()
    treated = once_treated(being)
    if not being.hurt or subject(treated).dead or not can_lie_in_bed(subject(treated)):
        return Outlook(being, neglect)
    yield
    unaided = Recovery(treated, None)
    rest = yield from OddsSolver(unaided, die, BUDGET).work()
    care = (yield from OddsSolver(Recovery(treated, carer), die, BUDGET).work()) if carer else None
    return Outlook(being, neglect, bool(help_needed(being, Healer())), rest, unaided.obstacle(rest), carer, care)
