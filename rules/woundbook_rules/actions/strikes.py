"""An attack on a target, in one go: the roll, a critical's confirmation, damage, and then the game's damage system."""

from collections import Counter

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.content.conditions import Situation
from woundbook_rules.content.riders import unapplied_in
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import Blow, DamageTypeNeeded
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.attacking import (
    Swing,
    attack_named,
    begin_attack,
    end_attack,
    parts_of,
    roll_attack,
    roll_damage,
)
from woundbook_rules.mechanics.hindrances import hindrance, require_able
from woundbook_rules.model.basics import DamageType
from woundbook_rules.model.game import Game
from woundbook_rules.sheet.attacks import TYPE_NAMES, Attack
from woundbook_rules.sheet.sheet import Sheet


def routine(sheet: Sheet, first: Attack) -> list[Attack]:
    """The attacks made along with this one in a full attack."""
    own = first.arm.own

    def together(other: Attack) -> bool:
        if own is not None:
            return other.arm.own is not None and other.arm.own.routine == own.routine and other.ranged == first.ranged
        return first.arm.paired and other.arm.paired and other.ranged == first.ranged

    return [other for other in sheet.attacks if other.id == first.id or together(other)]


class Strike(Action, frozen=True):
    """One attack, or with `full` the whole routine until the target drops. It counts as one exertion.

    `kind` picks among a weapon's types. `bonus` is for the occasion, such as flanking. Unless `flat_footed` says
    otherwise, a target is so until its first turn.
    """

    attacker: int
    target: int
    attack: str = ""
    full: bool = False
    kind: DamageType | None = None
    bonus: int = 0
    flat_footed: bool | None = None

    def label(self, game: Game) -> str:
        return f"{game.creature(self.attacker).name} attacks {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        attacker, target = table.actor(self.attacker), table.actor(self.target)
        require_able(attacker, "attack")
        if attacker is target or target.dead:
            raise Refusal(f"{target.name} is already dead." if target.dead else "Name another creature as the target.")
        first = attack_named(attacker.sheet, self.attack)
        attacks = routine(attacker.sheet, first) if self.full else [first]
        for attack in attacks:
            self._check_type(target, attack)
        begin_attack(attacker, first, full=self.full)
        was_awake = target.awake
        swings = [(attack.id, place) for attack in attacks for place in range(len(attack.bonuses) if self.full else 1)]
        hits: Counter[str] = Counter()
        for name, place in swings:
            if hindrance(attacker, "attack")[0]:
                break
            if target.dead or target.awake != was_awake:
                attacker.log(f"{target.name} is down, so {attacker.name} makes no more attacks on them.")
                break
            self._swing(attacker, target, attack_named(attacker.sheet, name), place, hits)
        harm.exert(attacker)

    def _kind(self, attack: Attack) -> DamageType | None:
        if self.kind in attack.types or not attack.types:
            return self.kind
        return attack.types[0] if self.kind or len(attack.types) == 1 else None

    def _check_type(self, target: Being, attack: Attack) -> None:
        try:
            target.system.check_blow(target, Blow(self._kind(attack), nonlethal=attack.nonlethal))
        except DamageTypeNeeded:
            if attack.arm.weapon.dice:
                raise Refusal(
                    f"Pick the wound that {attack.name} deals: {listed(attack.types or 'BSPM', 'or')}."
                ) from None

    def _swing(self, attacker: Actor, target: Actor, attack: Attack, place: int, hits: Counter[str]) -> None:
        which = place if self.full else None
        swing = roll_attack(attacker, attack.arm, target, place=which, bonus=self.bonus, caught=self.flat_footed)
        if swing.hits:
            hits[attack.id] += 1
            self._land(attacker, target, swing, hits[attack.id])
        end_attack(attacker, swing.attack)

    def _land(self, attacker: Actor, target: Actor, swing: Swing, hits: int) -> None:
        """The damage, and then what the hit brings. Most of that needs a wound, so none follows a blow turned aside."""
        attack, kind = swing.attack, self._kind(swing.attack)
        if kind is None:
            attack = replace(attack, qualities=attack.qualities.union(TYPE_NAMES.get(one, "") for one in attack.types))
        parts = parts_of(attacker, attack, roll_damage(attacker, attack, swing.extras, critical=swing.critical), kind)
        dealt = harm.strike_together(target, parts)
        source = attack.tags.union(extra.label for extra in swing.extras)
        facts = frozenset({"critical"} if swing.critical else ())
        if dealt or attack.touch or not parts:
            for event in ("hit", *facts):
                attacker.notice(event, Situation(source, other=target, facts=facts), dealt=dealt, hits=hits)
            if (left := unapplied_in(attack.note)) and not target.dead:
                target.log(f"{attack.name} also brings {listed(left)}, which is left to the table.")
        target.notice("struck", Situation(source, other=attacker), dealt=dealt)
