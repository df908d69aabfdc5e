"""Making a special attack."""

from woundbook_rules.actions.maneuvers.bout import Bout
from woundbook_rules.actions.maneuvers.catalog import MOVES
from woundbook_rules.actions.strikes import require_target
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import capitalized
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.hindrances import require_able
from woundbook_rules.model.basics import DamageType
from woundbook_rules.model.game import Game


class Maneuver(Action, frozen=True):
    """`move` is a key of `MOVES`, and `option` one of its options. The rest is as in `Strike`, and so is its cost."""

    attacker: int
    target: int
    move: str
    attack: str = ""
    option: str = ""
    kind: DamageType | None = None
    bonus: int = 0

    def label(self, game: Game) -> str:
        return f"{capitalized(self.move)} by {game.creature(self.attacker).name}"

    def apply(self, table: Table) -> None:
        user, target, move = table.actor(self.attacker), table.actor(self.target), MOVES[self.move]
        tags, effort = frozenset(move.tags), move.takes != "no roll"
        require_able(user, "attack" if effort else "act", tags)
        if move.whom != "self":
            require_target(user, target)
        if self.bonus and not effort:
            raise Refusal(f"There is no roll to {move.name}, so it takes no bonus.")
        if move.takes == "round":
            require_able(user, "full attack", tags)
        if effort:
            user.system.take_action(user, f"A {move.name}" if move.takes == "round" else "")
        move.play(Bout(move.name, user, target, tags, self.attack, self.bonus, self.option, self.kind))
        if effort:
            harm.exert(user)
