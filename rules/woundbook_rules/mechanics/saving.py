"""Saving throws, opposed checks and spell resistance, and how much damage a save leaves."""

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Roll
from woundbook_rules.content.conditions import Situation
from woundbook_rules.content.targets import figure_name
from woundbook_rules.engine.actor import Actor
from woundbook_rules.model.basics import SAVES


def makes_save(actor: Actor, key: str, dc: int, against: str, situation: Situation) -> bool:
    """`key` may also be a skill's or an ability check's."""
    why = f"{figure_name(key)}{' save' if key in SAVES else ''}{f' against {against}' if against else ''}"
    kind = "poison" if "poison" in situation.source else "area-save"
    return actor.check(key, why, kind, dc, situation).passed


def after_save_for_half(actor: Actor, save: str, made: bool, amount: int, source: frozenset[str]) -> int:
    sheet = actor.sheet.facing(Situation(source))
    evades = save == "ref" and actor.awake and not sheet.has("no defense", posed=True)
    improved = evades and sheet.has("improved evasion")
    if made and (improved or (evades and sheet.has("evasion"))):
        return 0
    return max(min(1, amount), amount // 2) if made or improved else amount


def beats_resistance(caster: Actor, target: Actor, level: int, name: str, tags: frozenset[str]) -> bool:
    """Nobody's resistance stops their own spells."""
    situation = Situation(tags, other=caster, ticks=target.ticks)
    if target is caster or (resistance := target.sheet.facing(situation).figure("sr").total) <= 0:
        return True
    # The level has all else in it already.
    usual = Situation(tags, other=target)
    piercing = replace(usual, source=tags | {"spell resistance"})
    with_feats, without = (caster.sheet.facing(one).figure("caster_level_bonus").total for one in (piercing, usual))
    why = f"{name} against {target.name}’s spell resistance"
    passed = caster.ask(why, Dice.of(1, 20, level + with_feats - without), "resistance", dc=resistance).passed
    if not passed:
        target.log(f"{target.name}’s spell resistance stops {name}.")
    return passed


def _contest_roll(
    roller: Actor, key: str, other: Actor, why: str, dc: int | None, tags: frozenset[str], size: int
) -> Roll:
    situation = Situation(tags, other=other)
    if key != "attack":
        return roller.check(key, f"{figure_name(key)} {why}", "contest", dc, situation, bonus=size)
    sheet = roller.sheet.facing(replace(situation, ticks=roller.ticks))
    attack = next((found for found in sheet.attacks if not found.ranged), sheet.attacks[0])
    return roller.ask(f"{attack.name} {why}", Dice.of(1, 20, attack.single + size), "contest", dc=dc)


def wins_contest(
    user: Actor, key: str, target: Actor, against: tuple[str, ...], name: str, tags: frozenset[str], *, by_size: bool
) -> bool:
    """An opposed check, in which the target uses its best. A tie goes to the better modifier, then to the target."""
    best = max(against, key=lambda own: 0 if own == "attack" else target.sheet.figure(own).total)
    sizes = [4 * one.value("size") * by_size for one in (user, target)]
    first = _contest_roll(user, key, target, f"for {name.lower()} on {target.name}", None, tags, sizes[0])
    if not target.able:
        return True
    own = target.sheet.figure(best).total + sizes[1] if best != "attack" else first.request.dice.bonus
    dc = first.total + (first.request.dice.bonus > own)
    return not _contest_roll(target, best, user, f"against {name.lower()}", dc, tags | {"resisting"}, sizes[1]).passed
