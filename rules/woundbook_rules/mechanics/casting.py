"""Casting a spell: finding the slot that it spends, and what it then does."""

from typing import NamedTuple

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import listed
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Patient
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.afflictions import cure_poison, restore_levels
from woundbook_rules.mechanics.effects import effects_named, end_effects, start_effect, usual_duration
from woundbook_rules.sheet.basics import DamageType
from woundbook_rules.sheet.build import Prepared
from woundbook_rules.sheet.definitions import Spell
from woundbook_rules.sheet.library import name_key
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.spell_lists import available_row, can_swap, fits_extra_slot, level_name, metamagic_levels
from woundbook_rules.sheet.spellcasting import Caster, SlotRow
from woundbook_rules.sheet.status import Effect
from woundbook_rules.systems.hp.vitals import hit_points
from woundbook_rules.systems.wounds.settings import FORCE_BLUDGEONS


class Working(NamedTuple):
    """A spell as it is cast. `type` is the wound that its damage deals, and `halved` that its targets saved."""

    spell: Spell
    level: int
    choice: str = ""
    metamagic: tuple[str, ...] = ()
    type: DamageType = "M"
    halved: bool = False


def wound_types(case: Case, spell: Spell) -> tuple[DamageType, ...]:
    """The wounds to offer for a spell's damage: B as well as M for a Force spell, where the rules say so."""
    force = spell.energy == "force" or "Force" in spell.descriptors
    return (
        ("M", "B") if force and FORCE_BLUDGEONS in case.system.settings and case.switch(FORCE_BLUDGEONS.key) else ("M",)
    )


def is_helpful(spell: Spell) -> bool:
    """Whether it does something here that its caster might want for themselves."""
    does = spell.effect or spell.cure or spell.ends or spell.restores or spell.restores_all
    return bool(does) and not spell.damage and (spell.save in ("", "None") or "harmless" in spell.save)


def _open_slots(slot: SlotRow, *, extra: bool) -> int:
    """Unspent, with nothing waiting in them."""
    return slot.free(extra=extra) - sum(row.prepared.extra == extra and not row.spent for row in slot.prepared)


def ready_spells(caster: Caster) -> list[Prepared]:
    """Prepared and not yet cast, lowest first."""
    rows = ((slot, row) for slot in caster.slots for row in slot.prepared)
    return [row.prepared for slot, row in rows if not row.spent and slot.free(extra=row.prepared.extra)]


def slot_for(
    sheet: Sheet, caster: Caster, spell: Spell, metamagic: tuple[str, ...] = (), instead_of: str = ""
) -> Prepared:
    """What casting it spends: its own preparation, a slot left open, or a spell given up for it."""
    feats, added = metamagic_levels(sheet, metamagic)
    ready = ready_spells(caster)
    own = [
        entry for entry in ready if name_key(entry.spell) == name_key(spell.name) and set(feats) <= set(entry.metamagic)
    ]
    if own and not instead_of:
        return min(own, key=lambda entry: (len(entry.metamagic), entry.level, not entry.extra))
    row = available_row(sheet, caster, spell)
    least = row.lowest + added
    for slot in caster.slots if not instead_of else ():
        for extra, level in ((False, row.level), (True, row.domain_level if caster.casting.domains else row.level)):
            fits = level is not None and (not extra or fits_extra_slot(caster, row))
            high = slot.level - added - (level or 0)
            if fits and (high >= 0 if caster.casting.spontaneous else high == 0) and _open_slots(slot, extra=extra) > 0:
                return Prepared(spell.name, slot.level, extra, feats)
    if can_swap(caster, spell) and (spare := [entry for entry in ready if entry.level >= least and not entry.extra]):
        return _given_up(spell, spare, instead_of)
    if any(name_key(entry.spell) == name_key(spell.name) for entry in caster.book.prepared):
        raise Refusal(f"{spell.name} has been cast as often as it was prepared.")
    if instead_of:
        raise Refusal(f"No prepared spell can be given up for {spell.name}.")
    unprepared = "" if caster.casting.spontaneous else f"{spell.name} is not prepared. "
    raise Refusal(f"{unprepared}No {level_name(least)} {caster.name.lower()} slot is free.")


def _given_up(spell: Spell, spare: list[Prepared], instead_of: str) -> Prepared:
    lowest = {entry.spell: entry for entry in spare if entry.level == spare[0].level}
    if named := [entry for entry in spare if name_key(entry.spell) == name_key(instead_of)]:
        return named[0]
    if len(lowest) == 1 and not instead_of:
        return spare[0]
    raise Refusal(f"Say what to give up for {spell.name}: instead of {listed(lowest, 'or')}.")


def _rolled(caster: Patient, working: Working, dice: Dice) -> int:
    """Maximized and empowered together give the most, and half of a roll."""
    maximized, empowered = (
        ("Maximize Spell" in working.metamagic),
        ("Empower Spell" in working.metamagic and dice.groups),
    )
    rolled = 0 if maximized and not empowered else caster.amount(working.spell.name, dice)
    return (dice.most if maximized else rolled) + (rolled // 2 if empowered else 0)


def work_spell(caster: Patient, working: Working, targets: list[Patient]) -> None:
    """Its dice are rolled once for all the targets. With none they are only rolled, for the table to apply."""
    spell = working.spell
    if working.type not in wound_types(caster, spell):
        raise Refusal(f"{spell.name} deals an M wound. A Force spell may deal B where {FORCE_BLUDGEONS.key} is on.")
    cured = _rolled(caster, working, spell.cure.at(working.level)) if spell.cure else 0
    dealt = _rolled(caster, working, spell.damage.at(working.level)) if spell.damage else 0
    for target in targets:
        reverse = spell.reversed_for_undead and target.body.is_of_type("undead")
        healing, damage = (dealt, cured) if reverse else (cured, dealt)
        if damage:
            # A spell's B wound is still not a weapon's, so damage reduction does not stop it.
            energy = spell.energy or ("force" if working.type == "B" else None)
            damage //= 1 + working.halved
            if spell.spares_last_point and target.system.uses_hit_points:
                damage = min(damage, max(0, hit_points(target) + target.temporary_points - 1))
            harm.strike(target, damage, harm.Blow(working.type, spell.name.lower(), energy=energy))
        if not target.dead and not reverse:
            _restore(caster, spell, target)
        if healing:
            harm.cure(target, healing, spell.name.lower())
        if spell.effect and not target.dead:
            _lay_effect(working, target)


def _lay_effect(working: Working, target: Patient) -> None:
    definition = target.body.library.effects.require(working.spell.effect)
    seconds = usual_duration(target, definition, Effect(definition.name, level=working.level))
    if seconds and "Extend Spell" in working.metamagic:
        seconds *= 2
    start_effect(target, definition.name, seconds, working.level, working.choice)


def _restore(caster: Patient, spell: Spell, target: Patient) -> None:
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
