"""Starting a grapple, and what can be done in one."""

from woundbook_rules.actions.maneuvers.bout import Bout
from woundbook_rules.base.clock import ROUND
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.attacking import parts_of, roll_damage
from woundbook_rules.mechanics.effects import effects_named, end_effects
from woundbook_rules.mechanics.holds import GRAPPLING, PINNED, effect_on, holders, leave_grapple, partners, pinned_by
from woundbook_rules.mechanics.saving import Side, contest
from woundbook_rules.sheet.arms import touch_arm, unarmed_arm


def _wins(bout: Bout, rivals: list[Being], bonus: int = 0, key: str = "grapple") -> bool:
    sides = [Side(bout.user.table.actor(rival.id), ("grapple",)) for rival in rivals]
    won = contest(Side(bout.user, (key,), bout.bonus + bonus), sides, bout.name, bout.tags) is not None
    if not won:
        bout.fails()
    return won


def _is_held(bout: Bout) -> bool:
    return any(other.id == bout.target.id for other in partners(bout.user))


def _require_hold(bout: Bout) -> None:
    if not _is_held(bout):
        raise Refusal(f"{bout.user.name} is not grappling {bout.target.name}.")


def _require_no_pin(bout: Bout, but: Being | None = None) -> None:
    if others := [other for other in pinned_by(bout.user) if not but or other.id != but.id]:
        raise Refusal(f"{bout.user.name} is busy pinning {others[0].name}.")


def grapple(bout: Bout) -> None:
    """Starts or joins one, or else only deals its damage."""
    user, target, held = bout.user, bout.target, _is_held(bout)
    if not held:
        bout.require_size()
    if bout.is_futile() or not (effect_on(target, GRAPPLING) or bout.touches(touch_arm("Grab", ranged=False))):
        return
    # A monster has no unarmed strike on its sheet.
    arm = next((arm for arm in user.sheet.arms if arm.unarmed), replace(unarmed_arm(user.sheet), id=""))
    lethal = bout.option == "lethal" if bout.option else not arm.weapon.nonlethal
    if not _wins(bout, [target], -4 * (lethal and arm.weapon.nonlethal)):
        return
    if not held:
        for side in (bout, bout.turned_about()):
            side.inflict(GRAPPLING)
    attack = replace(user.sheet.attack_with(arm), name="Grapple", nonlethal=not lethal)
    extras = tuple(extra for extra in attack.extras if extra.label != "precision")
    harm.strike_together(target, parts_of(user, attack, roll_damage(user, attack, extras), "B"))


def pin(bout: Bout) -> None:
    _require_hold(bout)
    _require_no_pin(bout, but=bout.target)
    if _wins(bout, [bout.target]):
        bout.inflict(PINNED, ROUND)


def escape(bout: Bout) -> None:
    """From a pin first, which leaves it grappling."""
    user, rivals = bout.user, holders(bout.user)
    if all(rival.id != bout.target.id for rival in rivals):
        raise Refusal(f"{bout.target.name} is not holding {user.name}.")
    _require_no_pin(bout)
    # Only the holders resist, though a pin allows the try.
    if not _wins(bout._replace(tags=bout.tags - {"resisting"}), rivals, key=_ESCAPES[bout.option]):
        return
    if not end_effects(user, effects_named(PINNED)):
        leave_grapple(user.table, user.id)


_ESCAPES = {"": "grapple", "artist": "skill:Escape Artist"}


def break_pin(bout: Bout) -> None:
    _require_hold(bout)
    _require_no_pin(bout)
    if not (held := pinned_by(bout.target)):
        raise Refusal(f"{bout.target.name} is pinning nobody. Name whoever holds the pin.")
    if _wins(bout, [bout.target]):
        for other in held:
            end_effects(bout.user.table.actor(other.id), effects_named(PINNED))


def drag(bout: Bout) -> None:
    _require_hold(bout)
    user, rivals = bout.user, partners(bout.user)
    if _wins(bout, rivals, 4 * (len(rivals) == 1 and bool(pinned_by(user)))):
        user.log(f"{user.name} moves the grapple up to {user.value('speed') // 10 * 5} feet.")


def let_go(bout: Bout) -> None:
    """It is for whoever holds on to say whether the other gets away, so no roll is made."""
    _require_hold(bout)
    user = bout.user
    if effect_on(user, PINNED):
        raise Refusal(f"{user.name} is pinned, and must escape first.")
    user.log(f"{user.name} lets go of {bout.target.name}.")
    leave_grapple(user.table, user.id if len(partners(user)) == 1 else bout.target.id)
