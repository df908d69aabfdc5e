"""Damage, healing and first aid, under any system."""

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.healer import heal_check
from woundbook_rules.mechanics.temporary import grant_temporary
from woundbook_rules.model.basics import ABILITY_NAMES, Ability
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Healer


def checked_amount(dice: Dice) -> Dice:
    if dice.most < 0:
        raise Refusal("An amount cannot be below 0. Damage and healing are separate: hit 5, or heal 5.")
    return dice


def _amount(actor: Actor, why: str, dice: Dice) -> int:
    return actor.amount(why, checked_amount(dice))


class Hit(Action, frozen=True):
    target: int
    dice: Dice
    blow: Blow = Blow()

    def label(self, game: Game) -> str:
        return f"Damage to {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        checked_amount(self.dice)
        actor.system.check_blow(actor, self.blow)
        harm.strike(actor, _amount(actor, "damage taken", self.dice), self.blow)


class Cure(Action, frozen=True):
    """Magical healing."""

    target: int
    dice: Dice
    cause: str = ""

    def label(self, game: Game) -> str:
        return f"Heal {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        harm.cure(actor, _amount(actor, "healing", self.dice), self.cause, self.dice)


class GrantTemporary(Action, frozen=True):
    target: int
    dice: Dice
    duration: int | None = None

    def label(self, game: Game) -> str:
        return "Temporary hit points"

    def apply(self, table: Table) -> None:
        grant_temporary(table.actor(self.target), checked_amount(self.dice), self.duration)


class Stabilize(Action, frozen=True):
    """First aid. It does not move the clock."""

    target: int
    healer: Healer

    def label(self, game: Game) -> str:
        return f"First aid for {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        patient = table.actor(self.target)
        system = patient.system
        if patient.dead or not system.needs_first_aid(patient):
            raise Refusal(f"{patient.name} {'is dead' if patient.dead else 'does not need stabilizing'}.")
        if system.needs_kit(patient) and not self.healer.kit:
            raise Refusal(f"{system.kit_rule} Add “kit” if there is one.")
        if heal_check(patient, self.healer, f"to stabilize {patient.name}", system.first_aid_dc(patient), "first-aid"):
            system.stabilize(patient)
            patient.log(f"{patient.name} is stable.")


class Exert(Action, frozen=True):
    target: int

    def label(self, game: Game) -> str:
        return "Exertion"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        actor.system.refuse_unless("exert")
        actor.log(f"{actor.name} {'exerts themselves' if actor.able else 'is moved'}.")
        harm.exert(actor)


class HarmAbility(Action, frozen=True):
    """Ability damage or drain; with `restore`, its removal."""

    target: int
    ability: Ability
    dice: Dice
    drain: bool = False
    restore: bool = False

    def label(self, game: Game) -> str:
        return f"{'Restore' if self.restore else 'Drain' if self.drain else 'Damage'} {ABILITY_NAMES[self.ability]}"

    def apply(self, table: Table) -> None:
        actor, name = table.actor(self.target), ABILITY_NAMES[self.ability]
        status, kind = actor.creature.status, "drain" if self.drain else "damage"
        if self.restore and not (status.ability_drain if self.drain else status.ability_damage).get(self.ability):
            raise Refusal(f"{actor.name} has no {name} {kind} to restore. A loss takes a minus: ability con -4.")
        what = f"{name} {kind}"
        if not self.restore and harm.is_spared(actor, what, harm.ability_loss_tags(self.ability, drain=self.drain)):
            return
        points = {self.ability: _amount(actor, f"{name} {'restored' if self.restore else kind}", self.dice)}
        if self.restore:
            harm.regain_abilities(actor, points, drain=self.drain)
        else:
            harm.lose_abilities(actor, points, drain=self.drain)
