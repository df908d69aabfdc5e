"""The rolls of an attack: to hit, to confirm a critical hit, and for damage."""

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_DICE
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.rolls import Roll
from woundbook_rules.base.text import listed
from woundbook_rules.content.library import name_key
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Actor
from woundbook_rules.mechanics.effects import end_effects
from woundbook_rules.model.basics import DamageType
from woundbook_rules.model.status import Effect
from woundbook_rules.sheet.attacks import Attack, Extra
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.switches import switched

FULL_ATTACK = "A full attack"


class Swing(Record, frozen=True):
    """`confirmation` is rolled for a threat. With no AC known, only a natural 1 misses or fails to confirm."""

    roll: Roll
    confirmation: Roll | None = None

    @property
    def hits(self) -> bool:
        return self.roll.passed

    @property
    def critical(self) -> bool:
        return self.confirmation is not None and self.confirmation.passed


class Damage(Record, frozen=True):
    """`amount` is the weapon's, with all extra damage that is not energy; `energies` is the rest."""

    amount: int
    energies: tuple[tuple[int, Extra], ...] = ()

    def __str__(self) -> str:
        own = [f"{self.amount} damage"] if self.amount or not self.energies else []
        return listed([*own, *(f"{amount} {extra.label}" for amount, extra in self.energies)])


def require_awake(being: Being) -> None:
    if not being.awake:
        raise Refusal(f"{being.name} is {'dead' if being.dead else 'unconscious'}.")


def begin_attack(actor: Actor, attack: Attack, *, full: bool) -> None:
    charging = not attack.ranged and switched(actor.sheet, "charging")
    actor.system.take_action(actor, FULL_ATTACK if full else "A charge" if charging else "")


def attack_named(sheet: Sheet, name: str = "") -> Attack:
    """By its id, its name, its weapon's name or the start of either; with no name, the first."""
    wanted = name_key(name)
    exact = [found for found in sheet.attacks if found.id == name or wanted in ("", name_key(found.name))]
    words = set(wanted.split())
    near = [found for found in sheet.attacks if words <= set(name_key(f"{found.name} {found.arm.kind}").split())]
    if not (exact or near):
        raise Refusal(f"There is no attack “{name}”. There is {listed((found.name for found in sheet.attacks), 'or')}.")
    return (exact or near)[0]


def roll_attack(actor: Actor, attack: Attack, bonus: int, ac: int | None = None, foe: str = "") -> Swing:
    """One attack roll at `bonus`, and the confirmation of a threat. It uses up a piece of ammunition."""
    _spend_ammunition(actor, attack)
    why = f"attack on {foe} with {attack.name}" if foe else f"attack with {attack.name}"
    roll = actor.ask(why, Dice.of(1, 20, bonus), "attack", dc=ac, naturals=True)
    if not (roll.passed and roll.answer.faces and roll.answer.faces[0] >= attack.threat):
        return Swing(roll)
    dice = Dice.of(1, 20, bonus + attack.confirm)
    return Swing(roll, actor.ask("to confirm the critical hit", dice, "confirm", dc=ac, naturals=True))


def _spend_ammunition(actor: Actor, attack: Attack) -> None:
    if attack.ammunition is None:
        return
    build = actor.creature.build
    gear = [replace(g, quantity=g.quantity - 1) if g.id == attack.ammunition.id else g for g in build.gear]
    if any(piece.quantity < 0 for piece in gear):
        raise Refusal(f"{actor.name} does not have enough ammunition ({attack.ammunition.name}).")
    actor.update(build=replace(build, gear=tuple(gear)))


def roll_damage(actor: Actor, attack: Attack, *, critical: bool = False) -> Damage:
    """A hit deals at least 1. A critical hit rolls the weapon's damage several times, and extra dice once."""
    dice, times = attack.damage, attack.multiplier if critical else 1
    dice = Dice(tuple((min(MAX_DICE, count * times), sides) for count, sides in dice.groups), dice.bonus * times)
    why = f"{'critical ' * critical}damage of {attack.name}"
    amount = max(1, actor.amount(why, dice, "damage")) if attack.arm.weapon.dice else 0
    extras = [
        (actor.amount(f"{extra.label or 'extra'} damage", extra.dice, "damage"), extra) for extra in attack.extras
    ]
    amount += sum(rolled for rolled, extra in extras if not extra.energy)
    return Damage(amount, tuple((rolled, extra) for rolled, extra in extras if extra.energy))


def blows(attack: Attack, damage: Damage, cause: str, kind: DamageType | None = None) -> list[tuple[int, Blow]]:
    """What to give `harm.strike`. `kind` picks among the weapon's types; one with a single type needs none."""
    kind = kind or (attack.types[0] if len(attack.types) == 1 else None)
    own = [(damage.amount, Blow(kind, cause, attack.nonlethal, None, attack.qualities))] if damage.amount else []
    mundane = attack.arm.own is not None and attack.arm.own.mundane_energy
    return own + [
        (amount, Blow("X" if mundane else "M", cause, energy=extra.energy)) for amount, extra in damage.energies
    ]


def end_one_attack_effects(actor: Actor) -> None:
    """Those good for one attack, such as a smite, once it has missed or its damage is rolled."""

    def spent(effect: Effect) -> bool:
        definition = actor.body.library.effects.find(effect.name)
        return definition is not None and "one_attack" in definition.flags

    end_effects(actor, spent)
