"""Following each wound from the old course of play into the new, where its id may differ."""

from woundbook_rules.actions.base import Action, Together
from woundbook_rules.creature import Creature
from woundbook_rules.fight.triage import Triage
from woundbook_rules.game import Game
from woundbook_rules.play import Outcome
from woundbook_rules.record import replace
from woundbook_rules.systems.wounds.actions import EditWound, Treat
from woundbook_rules.systems.wounds.state import Wound, WoundsHealth

_NO_SUCH_WOUND = 0


def _wounds(creature: Creature | None) -> tuple[Wound, ...]:
    return creature.health.wounds if creature and isinstance(creature.health, WoundsHealth) else ()


def _opened(before: Game, after: Game) -> dict[tuple[int, bool, int], int]:
    """The ids of the wounds that a step opened, by creature, by being blood loss or not, and by order."""
    earlier = {creature.id: creature for creature in before.creatures}
    opened: dict[tuple[int, bool, int], int] = {}
    for creature in after.creatures:
        if creature is not earlier.get(creature.id):
            known = {wound.id for wound in _wounds(earlier.get(creature.id))}
            for blood_loss in (False, True):
                new = [wound for wound in _wounds(creature) if wound.id not in known and wound.blood_loss == blood_loss]
                opened |= {(creature.id, blood_loss, order): wound.id for order, wound in enumerate(new)}
    return opened


class WoundIds:
    """A wound is the same wound if the same step opened it, so a bandage never lands on another."""

    def __init__(self) -> None:
        self._now: dict[tuple[int, int], int] = {}

    def follow(self, old: Outcome, new: Outcome | None) -> None:
        reopened = _opened(new.before, new.game) if new else {}
        for origin, wound in _opened(old.before, old.game).items():
            self._now[origin[0], wound] = reopened.get(origin, _NO_SUCH_WOUND)

    def translate(self, action: Action) -> Action:
        if isinstance(action, Together):
            return replace(action, actions=tuple(map(self.translate, action.actions)))
        if isinstance(action, Treat | EditWound) and action.wound is not None:
            return replace(action, wound=self._id_now(action.target, action.wound))
        if isinstance(action, Triage):
            skip = ((creature, wound and self._id_now(creature, wound)) for creature, wound in action.skip)
            return replace(action, skip=frozenset(skip))
        return action

    def _id_now(self, creature: int, wound: int) -> int:
        return self._now.get((creature, wound), wound)
