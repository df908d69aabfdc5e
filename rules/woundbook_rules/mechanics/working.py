"""What a spell does to its targets."""

from typing import NamedTuple

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted
from woundbook_rules.content.library import name_key
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Actor
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.afflictions import cure_poison, restore_levels
from woundbook_rules.mechanics.effects import effects_named, end_effects, start_effect, usual_duration
from woundbook_rules.mechanics.saving import after_save_for_half, makes_save, spell_save
from woundbook_rules.model.basics import DamageType
from woundbook_rules.model.definitions import Formula, Spell
from woundbook_rules.model.modifiers import Scale
from woundbook_rules.model.status import Effect

# Spells with a rule of their own.
_MISSILES, _CHAIN, _SEARING, _KNELL = map(
    name_key, ("Magic Missile", "Chain Lightning", "Searing Light", "Death Knell")
)
_ITEM_MAKERS = ("Wizard", "Cleric", "Druid")


class Working(NamedTuple):
    """A spell as it is cast. `type` is the wound that its damage deals."""

    spell: Spell
    level: int
    dc: int
    choice: str = ""
    metamagic: tuple[str, ...] = ()
    type: DamageType = "M"


def item_dc(spell: Spell) -> int:
    """As cast with the lowest score that allows it."""
    level = _usual_level(spell)
    return 10 + level + level // 2


def ability_dc(being: Being, spell: Spell) -> int:
    return 10 + _usual_level(spell) + being.sheet.modifier("cha")


def _usual_level(spell: Spell) -> int:
    usual = (spell.levels[name] for name in _ITEM_MAKERS if name in spell.levels)
    return next(usual, min(spell.levels.values(), default=1))


def takes_one(spell: Spell) -> bool:
    """A touch that heals or harms is spent on whoever gets it."""
    touch = spell.range == "Touch" and bool(spell.cure or spell.damage) and spell.save != "Special"
    return touch or name_key(spell.name) in (_SEARING, _KNELL)


def wound_types(being: Being, spell: Spell) -> tuple[DamageType, ...]:
    """The wounds to offer for a spell's damage: B as well as M for a Force spell, where the rules say so."""
    force = spell.damage and (spell.energy == "force" or "Force" in spell.descriptors)
    return being.system.wound_types(being, bool(force))


def is_helpful(spell: Spell) -> bool:
    """Whether it does something here that its caster might want for themselves."""
    does = spell.effect or spell.cure or spell.ends or spell.restores or spell.restores_all
    return bool(does) and not spell.damage and (spell.save in ("", "None") or "harmless" in spell.save)


def _rolled(caster: Actor, working: Working, dice: Dice) -> int:
    """Maximized and empowered together give the most, and half of a roll."""
    maximized, empowered = (
        ("Maximize Spell" in working.metamagic),
        ("Empower Spell" in working.metamagic and dice.groups),
    )
    rolled = 0 if maximized and not empowered else caster.amount(working.spell.name, dice)
    return (dice.most if maximized else rolled) + (rolled // 2 if empowered else 0)


def work_spell(caster: Actor, working: Working, targets: list[Actor]) -> None:
    """Its dice are rolled once, and each target saves. With no target they are only rolled, for the table to apply."""
    spell, key = working.spell, name_key(working.spell.name)
    if working.type not in wound_types(caster, spell):
        deals = "an M wound" if spell.damage else "no damage"
        raise Refusal(f"{spell.name} deals {deals}. {caster.system.wound_types_rule()}".strip())
    if len(targets) > 1 and takes_one(spell):
        raise Refusal(f"{spell.name} works on one creature.")
    if len(targets) > 1 and spell.damage and key == _MISSILES:
        _share_missiles(caster, working, spell.damage, targets)
        return
    cured = _rolled(caster, working, spell.cure.at(working.level)) if spell.cure else 0
    formula = _searing(targets[0], spell.damage) if key == _SEARING and targets and spell.damage else spell.damage
    dealt = _rolled(caster, working, formula.at(working.level)) if formula else 0
    if not targets and (cured or dealt):
        caster.log(f"{spell.name} comes to {cured or dealt}{', as a B wound' * (working.type == 'B')}.")
    for place, target in enumerate(targets):
        reverse = spell.reversed_for_undead and target.body.is_of_type("undead")
        healing, damage = (dealt, cured) if reverse else (cured, dealt)
        damage //= 2 if key == _CHAIN and place else 1
        if (left := _after_save(caster, working, target, damage)) is None:
            target.log(f"{target.name} escapes {spell.name}.")
            continue
        if left:
            _strike(working, target, left)
        if not target.dead and not reverse:
            _restore(caster, spell, target)
        if healing:
            harm.cure(target, healing, spell.name.lower())
        if key == _KNELL:
            _toll(caster, working, target)
        elif spell.effect and not target.dead:
            _lay_effect(working, target)


def _after_save(caster: Actor, working: Working, target: Actor, damage: int) -> int | None:
    """The damage that is left, or None if the spell does nothing. Friends resist only damage."""
    spell, allowed = working.spell, spell_save(working.spell.save)
    if allowed is None or target.dead:
        return damage
    harmless = "harmless" in spell.save
    if damage and (harmless or allowed.relief == "half"):  # a cure harms the undead, who save for half
        made = makes_save(target, allowed.save, working.dc)
        return after_save_for_half(target, allowed.save, made, damage) or None
    if damage and allowed.instead:
        return _rolled(caster, working, allowed.instead) if makes_save(target, allowed.save, working.dc) else damage
    unwelcome = not harmless and target.creature.side != caster.creature.side
    if (damage or unwelcome) and allowed.relief == "negates" and makes_save(target, allowed.save, working.dc):
        return None
    return damage


def _strike(working: Working, target: Actor, damage: int) -> None:
    spell = working.spell
    # A spell's B wound is still not a weapon's, so damage reduction does not stop it.
    energy = spell.energy or ("force" if working.type == "B" else None)
    if spell.spares_last_point and target.system.uses_hit_points:
        damage = min(damage, max(0, target.system.hit_points(target) + target.temporary_points - 1))
    harm.strike(target, damage, Blow(working.type, spell.name.lower(), energy=energy))


def _searing(target: Actor, usual: Formula) -> Formula:
    if target.body.is_of_type("undead"):
        return Formula("1d6", Scale(gain=1, most=10))
    return replace(usual, dice="1d6") if target.body.is_of_type("construct") else usual


def _toll(caster: Actor, working: Working, victim: Actor) -> None:
    """The victim's death feeds the caster."""
    if victim.dead or victim.awake or not victim.system.damage(victim):
        raise Refusal(f"{working.spell.name} works only on someone who is down with wounds and still alive.")
    victim.die(working.spell.name.lower())
    _lay_effect(working, caster)


def _share_missiles(caster: Actor, working: Working, damage: Formula, targets: list[Actor]) -> None:
    """Evenly, and the first named get those left over."""
    missiles = max(1, damage.times.at(working.level))
    if missiles < len(targets):
        raise Refusal(f"{working.spell.name} has {counted(missiles, 'missile')}, too few for {len(targets)} targets.")
    for place, target in enumerate(targets):
        share = replace(damage, times=Scale(len(range(place, missiles, len(targets)))))
        _strike(working, target, _rolled(caster, working, share.at(working.level)))


def _lay_effect(working: Working, target: Actor) -> None:
    definition = target.body.library.effects.require(working.spell.effect)
    seconds = usual_duration(target, definition, Effect(definition.name, level=working.level))
    if seconds and "Extend Spell" in working.metamagic:
        seconds *= 2
    start_effect(target, definition.name, seconds, working.level, working.choice)


def _restore(caster: Actor, spell: Spell, target: Actor) -> None:
    for name in spell.ends:
        cure_poison(target) if name == "poison" else end_effects(target, effects_named(name))
    status = target.creature.status
    if spell.restores and status.ability_damage:
        worst = max(status.ability_damage, key=lambda ability: status.ability_damage[ability])
        harm.regain_abilities(target, {worst: caster.amount(spell.name, Dice.parse(spell.restores))})
    if spell.restores_all:
        harm.regain_abilities(target, status.ability_damage)
    if spell.restores_drain:
        harm.regain_abilities(target, status.ability_drain, drain=True)
        restore_levels(target, len(status.negative_levels))
    if spell.stabilizes and target.system.needs_first_aid(target):
        target.system.stabilize(target)
        target.log(f"{target.name} is stable.")
