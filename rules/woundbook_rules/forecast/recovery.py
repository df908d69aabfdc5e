"""How many days of bed rest make a creature fit."""

from woundbook_rules.actions.solo import help_needed
from woundbook_rules.actions.time import LONGEST_RECOVERY
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.play import run
from woundbook_rules.engine.table import Table
from woundbook_rules.forecast.course import Course, alone, subject
from woundbook_rules.forecast.odds import Odds
from woundbook_rules.mechanics.healer import Healer
from woundbook_rules.mechanics.rest import rest_day, why_no_more_heals
from woundbook_rules.state.game import Game
from woundbook_rules.state.regimen import Regimen

_UNFAILING = Healer(bonus=10 * MAX_AMOUNT, kit=True)


def once_treated(case: Case) -> Game:
    """The creature alone, after all the first aid and bandaging that it needs has succeeded."""
    table = Table(alone(case, "party"), FixedLuck(good=True), journal=False)
    for action in help_needed(case, _UNFAILING):
        run(table, action)
    return table.game


class Recovery(Course):
    """Days of bed rest, with or without daily care."""

    horizon = LONGEST_RECOVERY

    def __init__(self, start: Game, carer: Healer | None) -> None:
        super().__init__(start)
        case = subject(start)
        self._regimens = {case.id: Regimen("bed", carer)}
        self._damage = case.system.damage(case)

    def step(self, table: Table) -> None:
        rest_day(table, self._regimens)

    def marks(self, case: Case) -> frozenset[str]:
        return frozenset(() if case.hurt or case.dead else ("fit",))

    def is_over(self, case: Case, reached: frozenset[str]) -> bool:
        if reached or case.dead:
            return True
        return case.system.damage(case) == self._damage and bool(why_no_more_heals(case.game, self._regimens))

    def obstacle(self, odds: Odds) -> str:
        """If by these odds such days heal nothing, the rules' own words for why."""
        if odds.arrival("fit").possible or len(odds.damage_course(self.horizon)) > 1:
            return ""
        report = rest_day(Table(self.start, FixedLuck(good=True), journal=False), self._regimens)
        return ", ".join(report.notes[subject(self.start).id]) or "nothing changes"
