"""What a caster has ready, line by line, for the screen and for paper."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from woundbook_rules.model.build import Prepared
from woundbook_rules.model.definitions import Spell
from woundbook_rules.sheet.figure import Figure
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.spell_lists import known_spells, slot_dc
from woundbook_rules.sheet.spellcasting import Caster


class Ready(NamedTuple):
    """With no spell, `left` slots to fill. Like preparations are one line, of which `left` of `times` are uncast."""

    entry: Prepared
    spell: Spell | None
    left: int
    times: int = 1


def ready_lines(sheet: Sheet, caster: Caster) -> Iterator[Ready]:
    known = known_spells(sheet, caster) if caster.casting.spontaneous else []
    for slot in caster.slots:
        if caster.casting.spontaneous:
            rows = [row for row in known if row.lowest == slot.level]
            castable = any(other.left for other in caster.slots if other.level >= slot.level)
            yield from (Ready(Prepared(row.name, slot.level), row.spell, castable) for row in rows)
            if slot.total and (room := (slot.known_limit or 0) - len(rows)) > 0:
                yield Ready(Prepared("", slot.level), None, room)
            continue
        unspent = Counter(row.prepared for row in slot.prepared if not row.spent)
        for entry, count in Counter(row.prepared for row in slot.prepared).items():
            spell = sheet.library.spells.find(entry.spell) or Spell(entry.spell)
            yield Ready(entry, spell, min(unspent[entry], slot.free(extra=entry.extra)), count)
        for extra in (False, True):
            if (room := slot.empty(extra=extra)) > 0:
                yield Ready(Prepared("", slot.level, extra), None, room)
    beyond = (row for row in known if caster.slot(row.lowest) is None)
    yield from (Ready(Prepared(row.name, row.lowest), row.spell, 0) for row in beyond)


def line_dc(sheet: Sheet, caster: Caster, line: Ready) -> Figure | None:
    """None when there is nothing to save against."""
    spell = line.spell
    if spell is None or spell.save in ("", "None") or "harmless" in spell.save:
        return None
    return slot_dc(sheet, caster, spell, line.entry.level, line.entry.metamagic)


def line_notes(caster: Caster, line: Ready) -> str:
    """As in "domain, extend"."""
    feats = [feat.removesuffix(" Spell").lower() for feat in line.entry.metamagic]
    return ", ".join([caster.extra_name] * line.entry.extra + feats)
