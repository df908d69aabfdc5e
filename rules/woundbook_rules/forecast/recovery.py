"""How many days of bed rest make a creature fit."""

from woundbook_rules.actions.solo import help_needed
from woundbook_rules.actions.time import LONGEST_RECOVERY
from woundbook_rules.base.clock import DAY
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.table import Table
from woundbook_rules.forecast.course import Course, subject
from woundbook_rules.forecast.odds import Odds
from woundbook_rules.mechanics.upkeep import beats_within
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Healer, Regimen
from woundbook_rules.play.alone import alone
from woundbook_rules.play.play import run
from woundbook_rules.play.rest import rest_day, why_no_more_heals

_UNFAILING = Healer(bonus=10 * MAX_AMOUNT, kit=True)
_MOST_BEATS_IN_BED = 48


def can_lie_in_bed(being: Being) -> bool:
    """Days of rest mean nothing while something goes on by the round or the minute, as a fire or smoke does."""
    return beats_within(being, DAY) <= _MOST_BEATS_IN_BED


def once_treated(being: Being) -> Game:
    """The creature alone, after all the first aid and bandaging that it needs has succeeded."""
    table = Table(alone(being, "party"), FixedLuck(good=True), journal=False)
    for action in help_needed(being, _UNFAILING):
        run(table, action)
    return table.game


class Recovery(Course):
    """Days of bed rest, with or without daily care."""

    horizon = LONGEST_RECOVERY

    def __init__(self, start: Game, carer: Healer | None) -> None:
        super().__init__(start)
        being = subject(start)
        self._regimens = {being.id: Regimen("bed", carer)}
        self._damage = being.system.damage(being)

    def step(self, table: Table) -> None:
        rest_day(table, self._regimens)

    def marks(self, being: Being) -> frozenset[str]:
        return frozenset(() if being.hurt or being.dead else ("fit",))

    def is_over(self, being: Being, reached: frozenset[str]) -> bool:
        if reached or being.dead:
            return True
        return being.system.damage(being) == self._damage and bool(why_no_more_heals(being.game, self._regimens))

    def obstacle(self, odds: Odds) -> str:
        """If by these odds such days heal nothing, the rules' own words for why."""
        if odds.arrival("fit").possible or len(odds.damage_course(self.horizon)) > 1:
            return ""
        report = rest_day(Table(self.start, FixedLuck(good=True), journal=False), self._regimens)
        return ", ".join(report.notes[subject(self.start).id]) or "nothing changes"
