"""Knocking a weapon out of someone's hands."""

from woundbook_rules.actions.maneuvers.bout import Bout
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.building.inventory import with_gear, with_new_gear, without_gear
from woundbook_rules.content.conditions import Situation
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics.attacking import attack_named, end_attack
from woundbook_rules.mechanics.effects import start_effect
from woundbook_rules.mechanics.hindrances import hindrance
from woundbook_rules.mechanics.saving import Side, contest
from woundbook_rules.sheet.arms import Arm, arm_is
from woundbook_rules.sheet.attacks import Attack

DISARMED = "Disarmed"


def _can_be_lost(being: Being, attack: Attack) -> bool:
    arm, effects = attack.arm, being.creature.status.effects
    gone = any(effect.name == DISARMED and effect.choice == arm.kind for effect in effects) and not arm.item
    return attack.ready and not (gone or arm.natural or arm.unarmed or arm_is(being.sheet, arm, "strapped on"))


def lose_weapon(owner: Actor, arm: Arm, taker: Actor | None = None) -> None:
    """An item is left behind, or goes to the `taker`. An attack of a stat block is barred instead."""
    text = (
        f"{taker.name} takes {owner.name}’s {arm.name.lower()}."
        if taker
        else f"{owner.name}’s {arm.name.lower()} falls to the ground."
    )
    if arm.item is None:
        owner.log(text)
        start_effect(owner, DISARMED, choice=arm.kind)
        return
    gear, build, library = arm.item.gear, owner.creature.build, owner.body.library
    lost = replace(gear, quantity=1, place="carried" if taker else "stored", hand="main")
    build = without_gear(with_gear(build, library, replace(gear, place="carried")), gear.id, 1)
    owner.edit(text, build=build if taker else with_new_gear(build, library, lost))
    if taker:
        taker.edit("", build=with_new_gear(taker.creature.build, library, lost))


def _side(who: Actor, attack: Attack, other: Actor, bonus: int = 0) -> Side:
    grip = -4 if attack.ranged or attack.tags & {"light weapon", "natural"} else 4 * ("two handed" in attack.tags)
    return Side(who, ("attack",), bonus + grip + 4 * max(0, who.value("size") - other.value("size")), attack.arm)


def _attempt(bout: Bout, attack: Attack, held: Attack) -> bool:
    user, target = bout.user, bout.target
    if contest(_side(user, attack, target, bout.bonus), [_side(target, held, user)], bout.name, bout.tags) is None:
        bout.fails()
        return False
    lose_weapon(target, held.arm, user if attack.arm.unarmed else None)
    return True


def disarm(bout: Bout) -> None:
    user, target = bout.user, bout.target
    if (held := next((one for one in target.sheet.attacks if _can_be_lost(target, one)), None)) is None:
        raise Refusal(f"{target.name} holds no weapon that could be knocked away.")
    free = (one for one in user.sheet.attacks if one.ready and not user.sheet.ban("attack", Situation(one.tags)))
    usual = None if bout.weapon else next((one for one in free if not one.ranged), None)
    if (attack := bout.wield((usual or attack_named(user.sheet, bout.weapon)).arm)).ranged:
        raise Refusal(f"{attack.name} cannot disarm: that takes a melee attack.")
    if bout.is_futile():
        return
    worked = _attempt(bout, attack, held)
    end_attack(user, attack)
    if not (worked or held.ranged or hindrance(target, "attack", held.tags)[0]) and _can_be_lost(user, attack):
        _attempt(bout.turned_about()._replace(name="counter-disarm"), held, attack)
