"""Spells and their levels in a few words."""

from woundbook_rules.model.basics import ordinal
from woundbook_rules.model.definitions import Spell


def spell_facts(spell: Spell) -> str:
    school = spell.school + (f" [{', '.join(spell.descriptors)}]" if spell.descriptors else "")
    time = spell.casting_time and f"{spell.casting_time} to cast"
    return " · ".join(filter(None, (school, spell.components, time, spell.range, spell.duration, spell.save)))


def level_title(level: int) -> str:
    return ordinal(level) if level else "0"
