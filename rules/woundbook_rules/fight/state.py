"""An initiative order."""

from woundbook_rules.limits import Amount, Bonus
from woundbook_rules.record import Record, replace


class Combatant(Record, frozen=True):
    creature: int
    initiative: Bonus


class Fight(Record, frozen=True):
    """`turn` is a place in `order`."""

    order: tuple[Combatant, ...]
    turn: Amount = 0
    round: Amount = 1


def without(fight: Fight, ids: set[int]) -> Fight | None:
    """The fight less these creatures. The turn stays where it is, or passes to the next in line."""
    order = tuple(combatant for combatant in fight.order if combatant.creature not in ids)
    turn = sum(combatant.creature not in ids for combatant in fight.order[: fight.turn])
    return replace(fight, order=order, turn=min(turn, len(order) - 1)) if order else None
