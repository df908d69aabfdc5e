"""What the user has chosen for a rest, and the dice given for it so far."""

from woundbook_rules.actions.time import Rest
from woundbook_rules.base.record import replace
from woundbook_rules.forecast.rest_plan import Answers
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Regimen
from woundbook_rules.model.settings import SELF_CARE


class RestChoices:
    """A character follows `shared` unless they have a plan of their `own`. `changes` varies single days."""

    def __init__(self, days: int | None) -> None:
        self.days = days
        self.shared = Regimen()
        self.own: dict[int, Regimen] = {}
        self.changes: dict[tuple[int, int], dict[str, object]] = {}
        self.answers: Answers = {}

    def plan_of(self, creature: int) -> Regimen:
        return self.own.get(creature, self.shared)

    def set_plan(self, creature: int, regimen: Regimen) -> None:
        if creature in self.own:
            self.own[creature] = regimen
        else:
            self.shared = regimen

    def change_day(self, day: int, creature: int, **changes: object) -> None:
        self.changes.setdefault((day, creature), {}).update(changes)

    def rest(self, game: Game) -> Rest:
        plans = {creature.id: self._for_others(game, creature.id) for creature in game.party}
        by_day = {key: replace(plans[key[1]], **changes) for key, changes in self.changes.items() if key[1] in plans}
        return Rest(self.days, by_creature=plans, by_day=by_day)

    def _for_others(self, game: Game, creature: int) -> Regimen:
        """The party's healer is left without one, and not told so every day."""
        plan = self.plan_of(creature)
        alone = plan.healer and plan.healer.creature == creature and not game.rules[SELF_CARE.key]
        return replace(plan, healer=None) if alone and creature not in self.own else plan
