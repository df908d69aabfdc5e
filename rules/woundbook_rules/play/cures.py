"""The party's magic on a day of rest: every free slot holds what is of most use."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.rolls import FixedLuck
from woundbook_rules.content import steps as s
from woundbook_rules.content.library import Library
from woundbook_rules.content.step_reader import steps_in
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.ailments import sicknesses
from woundbook_rules.engine.being import Being, worst_off_first
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics import working
from woundbook_rules.mechanics.casting import spend_slot
from woundbook_rules.mechanics.hindrances import hindrance
from woundbook_rules.mechanics.scene import Scene
from woundbook_rules.mechanics.triggers import follow_through
from woundbook_rules.model.build import Prepared
from woundbook_rules.model.definitions import Spell
from woundbook_rules.sheet import spell_lists
from woundbook_rules.sheet.spellcasting import Caster

_COSTLY = frozenset({"M", "XP"})


class Means(NamedTuple):
    """A healing spell in a free slot."""

    caster: Caster
    spell: Spell
    slot: Prepared


@lru_cache(maxsize=2)
def _free_healing(library: Library) -> list[Spell]:
    """Nobody's gold or experience is spent unasked."""
    healing = (spell for spell in library.spells if "healing" in spell.tags)
    return [spell for spell in healing if _COSTLY.isdisjoint(spell.component_letters)]


def means_of(being: Being) -> list[Means]:
    """Lowest slot first."""
    sheet = being.body
    if not sheet.casters or hindrance(being, "cast", frozenset({"spell", "spoken", "gesture"}))[0]:
        return []
    spells = _free_healing(sheet.library)
    found = [means for caster in sheet.casters for means in _in_slots(being, caster, spells)]
    return sorted(found, key=lambda means: (means.slot.level, means.spell.usual_level))


def _in_slots(being: Being, caster: Caster, spells: list[Spell]) -> Iterator[Means]:
    rows = [row for spell in spells if (row := spell_lists.spell_row(being.body, caster, spell)) and row.available]
    for slot in caster.slots:
        for extra in (extra for extra in (True, False) if slot.free(extra=extra)):
            for row in rows:
                level = row.domain_level if extra and caster.casting.domains else row.level
                if (
                    level is not None
                    and level <= slot.level
                    and (not extra or spell_lists.fits_extra_slot(caster, row))
                ):
                    yield Means(caster, row.spell, Prepared(row.name, slot.level, extra))


class _Tending(Scene):
    """Its dice are rolled in the patient's name, so that they fall among that patient's days."""

    def __init__(self, actor: Actor, means: Means, patient: Actor) -> None:
        sheet, caster, spell = actor.sheet, means.caster, means.spell
        super().__init__(
            actor,
            spell.name,
            spell_lists.caster_level_for(sheet, caster, spell),
            origin=actor,
            tags=spell_lists.spell_tags(spell) | {"arcane" if caster.casting.arcane else "divine"},
            values={"casting": sheet.modifier(caster.casting.ability)},
        )
        self._patient = patient

    def rolled(self, dice: Dice, why: str = "") -> int:
        return self._patient.amount(f"{self.name} by {self.user.name}", dice)


def _cast(actor: Actor, means: Means, patients: list[Actor]) -> None:
    slot = f"{spell_lists.level_name(means.slot.level)} slot"
    text = f"{actor.name} casts {means.spell.name}{working.on_whom(actor, patients)} ({slot})."
    spend_slot(actor, means.caster, means.slot, text)
    working.work_spell(_Tending(actor, means, patients[0]), means.spell, patients)
    follow_through(actor.table)


Helps = Callable[[Being, Being], bool]


def _would(helps: Helps, actor: Actor, means: Means, patient: Actor) -> bool:
    """Tried on a copy of the game, so that every immunity and each system's own way of healing counts."""
    trial = Table(actor.table.game, FixedLuck(good=True), journal=False)
    tried = trial.actor(patient.id)
    working.work_spell(_Tending(trial.actor(actor.id), means, tried), means.spell, [tried])
    return helps(patient, tried)


def _sickness(being: Being) -> tuple[int, int]:
    return len(sicknesses(being.body)), sum(being.creature.status.ability_damage.values())


def _restores(before: Being, after: Being) -> bool:
    return _sickness(after) < _sickness(before) and after.system.damage(after) <= before.system.damage(before)


def _mends(before: Being, after: Being) -> bool:
    return after.health != before.health and after.system.damage(after) <= before.system.damage(before)


def _neediest_first(patients: Sequence[Actor]) -> list[Actor]:
    return sorted((patient for patient in patients if not patient.dead), key=worst_off_first)


def _worth(actor: Actor, means: Means, hurt: list[Actor]) -> tuple[int, int]:
    """What it heals on average, and of how many."""
    scene, steps = _Tending(actor, means, hurt[0]), list(s.walk(steps_in(means.spell.steps)))
    most = min([len(hurt), *(scene.number(step.count) for step in steps if isinstance(step, s.AtMost))])
    amounts = (step.amount.dice(scene.scope(hurt[0])).average for step in steps if isinstance(step, s.Heal))
    return next(amounts, 0) * most, most


def _each_spell_once(actor: Actor) -> list[Means]:
    """In the lowest slot that will do."""
    lowest: dict[str, Means] = {}
    for means in means_of(actor):
        lowest.setdefault(means.spell.name, means)
    return list(lowest.values())


def _restore_one(actor: Actor, patients: Sequence[Actor]) -> bool:
    for patient in _neediest_first([patient for patient in patients if any(_sickness(patient))]):
        for means in _each_spell_once(actor):
            if _would(_restores, actor, means, patient):
                _cast(actor, means, [patient])
                return True
    return False


def _cure_one(actor: Actor, patients: Sequence[Actor]) -> bool:
    """With the spell that heals the most."""
    if not (at_hand := _each_spell_once(actor)):
        return False
    hurt = _neediest_first([one for one in patients if one.system.gains_by_fast_healing(one, 1)])
    offers = [(*_worth(actor, means, hurt), means) for means in at_hand] if hurt else []
    for worth, most, means in sorted(offers, key=lambda offer: -offer[0]):
        helped = (patient for patient in hurt if worth and _would(_mends, actor, means, patient))
        if chosen := list(islice(helped, most)):
            _cast(actor, means, chosen)
            return True
    return False


def cast_cures(casters: Sequence[Actor], patients: Sequence[Actor]) -> None:
    """All the restoring comes before any cure."""
    for give in (_restore_one, _cure_one):
        for caster in casters:
            while give(caster, patients):
                caster.table.spend(1)
