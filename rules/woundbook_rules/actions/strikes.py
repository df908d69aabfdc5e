"""An attack on a target, in one go: the roll, a critical's confirmation, damage, and then the game's damage system."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import fold, listed
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import Blow, DamageTypeNeeded
from woundbook_rules.engine.table import Actor, Table
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.attacking import (
    attack_named,
    begin_attack,
    blows,
    end_one_attack_effects,
    require_awake,
    roll_attack,
    roll_damage,
)
from woundbook_rules.model.basics import DamageType
from woundbook_rules.model.game import Game
from woundbook_rules.sheet.attacks import TYPE_NAMES, Attack
from woundbook_rules.sheet.sheet import Sheet

_NO_VITAL_SPOTS = ("construct", "elemental", "ooze", "plant", "undead")
_NEVER_A_THREAT = 21


def routine(sheet: Sheet, first: Attack) -> list[Attack]:
    """The attacks made along with this one in a full attack."""
    own = first.arm.own

    def together(other: Attack) -> bool:
        if own is not None:
            return other.arm.own is not None and other.arm.own.routine == own.routine and other.ranged == first.ranged
        return first.arm.paired and other.arm.paired and other.ranged == first.ranged

    return [other for other in sheet.attacks if other.id == first.id or together(other)]


def has_yet_to_act(being: Being) -> bool:
    """And so is flat-footed, in the first round of a fight."""
    fight = being.game.fight
    if fight is None or fight.round_at(being.now) > 1 or (place := fight.place_of(being.id)) is None:
        return False
    return not fight.order[place].last_round


def armor_class(being: Being, attack: Attack, *, flat_footed: bool) -> int:
    """With what counts only against melee or only against ranged attacks, as lying prone does."""
    sheet = being.sheet
    figure = sheet.figure("touch" if attack.touch else "ac")
    caught = sheet.figure("ac").total - sheet.figure("flat_footed").total if flat_footed else 0
    against = f"against {'ranged' if attack.ranged else 'melee'} attacks"
    return figure.total - caught + sum(source.value for source in figure.situational if fold(source.note) == against)


def _against(target: Being, attack: Attack) -> Attack:
    """A body with no vital spots takes no critical hit or sneak attack."""
    swarm = "swarm" in fold(target.creature.build.details.type)
    if target.living and not swarm and not target.body.is_of_type(*_NO_VITAL_SPOTS):
        return attack
    extras = tuple(extra for extra in attack.extras if extra.label != "sneak attack")
    return replace(attack, threat=_NEVER_A_THREAT, extras=extras)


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
        require_awake(attacker)
        if attacker is target or target.dead:
            raise Refusal(f"{target.name} is already dead." if target.dead else "Name another creature as the target.")
        first = attack_named(attacker.sheet, self.attack)
        attacks = routine(attacker.sheet, first) if self.full else [first]
        for attack in attacks:
            self._check_type(target, attack)
        begin_attack(attacker, first, full=self.full)
        was_awake = target.awake
        swings = [(attack.id, place) for attack in attacks for place in range(len(attack.bonuses) if self.full else 1)]
        for name, place in swings:
            if target.dead or target.awake != was_awake:
                attacker.log(f"{target.name} is down, so {attacker.name} makes no more attacks on them.")
                break
            self._swing(attacker, target, attack_named(attacker.sheet, name), place)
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

    def _swing(self, attacker: Actor, target: Actor, attack: Attack, place: int) -> None:
        attack = _against(target, attack)
        flat_footed = has_yet_to_act(target) if self.flat_footed is None else self.flat_footed
        ac = armor_class(target, attack, flat_footed=flat_footed)
        bonus = (attack.bonuses[place] if self.full else attack.single) + self.bonus
        swing = roll_attack(attacker, attack, bonus, ac, target.name)
        if swing.hits:
            damage = roll_damage(attacker, attack, critical=swing.critical)
            parts = []
            for amount, blow in blows(attack, damage, f"{attacker.name}, {attack.name.lower()}", self._kind(attack)):
                if attack.arm.weapon.both_types or attack.arm.natural or blow.type is None:
                    blow = replace(blow, qualities=blow.qualities | {TYPE_NAMES.get(kind, "") for kind in attack.types})
                parts.append((amount, blow))
            harm.strike_together(target, parts)
        end_one_attack_effects(attacker)
