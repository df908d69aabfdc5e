"""What a caster has ready: the spells prepared with the slots still empty, or the spells known."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from woundbook_gui.document import Document
from woundbook_gui.models.keyed import Cell, Column
from woundbook_gui.sheet.base import SheetCard
from woundbook_gui.sheet.casting import cast_spell, level_title, spell_facts
from woundbook_gui.sheet.own_text import OwnTextDialog
from woundbook_gui.widgets.menus import MenuItem
from woundbook_gui.widgets.table import Table
from woundbook_rules.actions.spells import LearnSpell, MarkSlot, UnprepareSpell
from woundbook_rules.case import Case
from woundbook_rules.sheet.build import Prepared
from woundbook_rules.sheet.definitions import Spell
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.spell_lists import known_spells, spell_dc, spell_row
from woundbook_rules.sheet.spellcasting import Caster
from woundbook_rules.text import counted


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


def spell_tip(case: Case, spell: Spell) -> str:
    return "\n\n".join(filter(None, (spell_facts(spell), spell.text, case.creature.build.texts.get(spell.name))))


def edit_spell_text(card: SheetCard, spell: Spell) -> None:
    OwnTextDialog(card.document, card, card.case, spell.name, f"{spell_facts(spell)}\n{spell.text}".strip()).open()


class ReadyCard(SheetCard):
    """`fill_slot` gets the entry of an empty line that was pressed."""

    caster: Caster

    def __init__(self, document: Document, fill_slot: Callable[[Prepared], object]) -> None:
        super().__init__(document, "Prepared")
        self._fill_slot = fill_slot
        columns: list[Column[Ready]] = [
            Column("Level", lambda line: Cell(level_title(line.entry.level), "muted")),
            Column("Spell", self._name, stretch=1),
            Column("DC", self._dc),
            Column("", self._button, "button", press=self._press, align="right", name="Cast"),
            Column("", lambda line: "×" if line.spell else "", "button", press=self._remove, name="Remove"),
        ]
        self.table = Table("Spells ready", columns, lambda line: line.entry, menu=self._menu, remove=self._remove)
        self.table.row_activated.connect(self._press)
        self.fill((self.table, 1))

    def refresh(self, case: Case) -> None:
        self.title.set("Known" if self.caster.casting.spontaneous else "Prepared")
        self.table.empty = f"No slots: the spells need a higher {self.caster.casting.ability.capitalize()}."
        self.table.set_rows(ready_lines(case.body, self.caster))

    def _name(self, line: Ready) -> Cell:
        entry, extra = line.entry, self.caster.extra_name * line.entry.extra
        if line.spell is None:
            noun = "more to learn" if self.caster.casting.spontaneous else f"empty {extra} slot".replace("  ", " ")
            return Cell(f"{line.left} {noun}" if self.caster.casting.spontaneous else counted(line.left, noun), "muted")
        notes = [f"{line.left} of {line.times}"] * (line.times > 1)
        notes += [extra, *(feat.removesuffix(" Spell").lower() for feat in entry.metamagic)]
        tip = spell_tip(self.case, line.spell)
        return Cell(entry.spell, "text" if line.left else "muted", bool(line.left), ", ".join(filter(None, notes)), tip)

    def _dc(self, line: Ready) -> Cell:
        spell, sheet = line.spell, self.case.body
        if spell is None or spell.save in ("", "None") or "harmless" in spell.save:
            return Cell()
        row = spell_row(sheet, self.caster, spell)
        level = line.entry.level if row is None or "Heighten Spell" in line.entry.metamagic else row.lowest
        figure = spell_dc(sheet, self.caster, spell, level)
        return Cell(str(figure.total), tip=figure)

    def _button(self, line: Ready) -> Cell:
        if line.spell is None:
            return Cell("Learn…" if self.caster.casting.spontaneous else "Fill…")
        return Cell("Cast") if line.left else Cell("Spent", "muted", kind="text", enabled=False)

    def _press(self, line: Ready) -> None:
        if line.spell is None:
            self._fill_slot(line.entry)
        elif line.left:
            prepared = None if self.caster.casting.spontaneous else line.entry
            cast_spell(self.document, self, self.case, self.caster, line.spell, prepared)

    def _remove(self, line: Ready) -> None:
        if line.spell and self.caster.casting.spontaneous:
            self.document.perform(LearnSpell(self.case.id, self.caster.name, line.spell.name, known=False))
        elif line.spell:
            self.document.perform(UnprepareSpell(self.case.id, self.caster.name, line.entry))

    def _menu(self, line: Ready) -> Iterator[MenuItem]:
        if line.spell is None:
            yield MenuItem(self._button(line).text, partial(self._press, line))
            return
        yield MenuItem("Cast", partial(self._press, line) if line.left else None)
        yield MenuItem("Your own text…", partial(edit_spell_text, self, line.spell))
        if not self.caster.casting.spontaneous:
            mark = partial(MarkSlot, self.case.id, self.caster.name, line.entry)
            yield MenuItem("Mark as spent", partial(self.document.submit, mark()) if line.left else None)
            regain = partial(self.document.submit, mark(spent=False))
            yield MenuItem("Regain it", regain if line.left < line.times else None)
        yield MenuItem("Forget" if self.caster.casting.spontaneous else "Set aside", partial(self._remove, line))
