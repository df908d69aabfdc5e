"""The chance that a special attack works, read from the rolls that the real rules ask for."""

from math import prod

from woundbook_rules.actions.maneuvers.action import Maneuver
from woundbook_rules.base.rolls import Answer, Roller, RollRequest, lucky
from woundbook_rules.base.text import signed
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.play.play import run

_FACES = range(1, 21)


class _Favoring(Roller):
    """All goes well for one creature, so that every roll on the way to success is asked for."""

    def __init__(self, creature: int) -> None:
        super().__init__()
        self._creature = creature

    def answer(self, request: RollRequest) -> Answer:
        return lucky(request, request.creature == self._creature)


def _beats(own: int, rivals: list[int]) -> float:
    def beaten(face: int, rival: int) -> float:
        return sum(face + own + (own > rival) > other + rival for other in _FACES) / len(_FACES)

    return sum(prod(beaten(face, rival) for rival in rivals) for face in _FACES) / len(_FACES)


def maneuver_odds(game: Game, action: Maneuver) -> str:
    """Raises `Refusal`. With no roll to win, it says what would happen."""
    table = Table(game, _Favoring(action.attacker))
    run(table, action)
    parts: list[tuple[str, float]] = []
    asked = [roll.request for roll in table.rolls]
    while asked and asked[0].kind in ("attack", "miss-chance"):
        request = asked.pop(0)
        text = f"{signed(request.dice.bonus)}{request.against}" if request.kind == "attack" else "the miss chance"
        parts.append((text, len(request.passing_faces) / request.dice.sides[0]))
    if asked and asked[0].kind == "contest":
        own, *later = (request for request in asked if request.kind == "contest")
        again = next((place for place, request in enumerate(later) if request.dc is None), len(later))
        rivals = [request.dice.bonus for request in later[:again]]
        against = " and ".join(map(signed, rivals)) or "no resistance"
        parts.append((f"{signed(own.dice.bonus)} opposed by {against}", _beats(own.dice.bonus, rivals)))
    if not parts and asked and asked[0].kind == "damage":
        return f"A sure critical hit for {asked[0].dice}, then a Fortitude save against DC 10 + the damage."
    if not parts:
        return " ".join(entry.text for entry in table.entries[:2])
    steps = ", then ".join(f"{text} ({chance:.0%})" for text, chance in parts)
    return steps + f": {prod(chance for _, chance in parts):.0%} in all" * (len(parts) > 1)
