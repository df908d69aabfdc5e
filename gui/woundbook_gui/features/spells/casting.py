"""Casting a spell: on whom, and with what choices. A spell with nothing to decide is cast at once."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.form import captioned
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, FlowLayout, add, row
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.spell_text import level_title, spell_facts
from woundbook_gui.session.document import Document
from woundbook_rules.actions.spells import CastSpell
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import capitalized
from woundbook_rules.engine.being import Being, beings
from woundbook_rules.mechanics.casting import ready_spells
from woundbook_rules.mechanics.working import is_helpful, takes_one, wound_types
from woundbook_rules.model.basics import ordinal
from woundbook_rules.model.build import Prepared
from woundbook_rules.model.definitions import Spell
from woundbook_rules.sheet.choices import options_for
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.spell_lists import HEIGHTEN, can_swap, metamagic_feats, spell_row
from woundbook_rules.sheet.spellcasting import Caster

_MOST_SHOWN = 8
_WOUNDS = {"M": "Magical", "B": "Bludgeoning"}


def metamagic_checks(sheet: Sheet) -> dict[str, Check]:
    return {feat.name: Check(f"{feat.name} (+{feat.slot_levels})") for feat in metamagic_feats(sheet)}


def ticked(checks: dict[str, Check]) -> tuple[str, ...]:
    return tuple(name for name, check in checks.items() if check.isChecked())


def cast_spell(
    document: Document, parent: QWidget, being: Being, caster: Caster, spell: Spell, prepared: Prepared | None = None
) -> None:
    dialog = CastDialog(document, parent, being, caster, spell, prepared)
    if dialog.has_questions:
        dialog.open()
    else:
        document.perform(dialog.action())
        dialog.deleteLater()


class CastDialog(Dialog):
    def __init__(
        self, document: Document, parent: QWidget, being: Being, caster: Caster, spell: Spell, prepared: Prepared | None
    ) -> None:
        super().__init__(parent, spell.name, f"cast by {being.name}", size=(560, 0))
        self._document, self._spell = document, spell
        self._plain = CastSpell(being.id, spell.name, (), caster.name, prepared)
        own = spell.range == "Personal"
        works = spell.effect or spell.cure or spell.damage or spell.ends or spell.restores or spell.restores_all
        aimed = bool(works or spell.restores_drain or spell.stabilizes) and not own
        self._recipients = [being.id if own else _likeliest(being, spell)] if own or is_helpful(spell) else []
        self._presumed = True
        self._beings = sorted(beings(document.game), key=lambda other: other.creature.side != "party")
        columns: list[Column[Being]] = [
            Column("On", self._recipient, "check", press=self._toggle, stretch=1),
            Column("", lambda other: Cell(other.headline, "muted"), align="right", name="State"),
        ]
        self.targets = TableView("Targets", columns, lambda other: other.id, fit=len(self._beings) <= _MOST_SHOWN)
        self.targets.row_activated.connect(self._toggle)
        effect = being.body.library.effects.find(spell.effect)
        options = options_for(being.body.library, effect.choose) if effect else []
        self._choice = Choice("Choice", [(capitalized(option), option) for option in options])
        self._instead = Choice("In place of", [] if prepared else _to_give_up(being.body, caster, spell))
        kinds = wound_types(being, spell)
        self._wound = Choice("Wound", [(_WOUNDS[kind], kind) for kind in kinds] if len(kinds) > 1 else [])
        self._metamagic = {} if prepared else metamagic_checks(being.body)
        heightens = self._metamagic.pop(HEIGHTEN, None) is not None  # chosen by level, not ticked
        self._heightened = Choice("Heightened to", _heights(being.body, caster, spell) if heightens else [])
        choices = [choice for choice in (self._choice, self._instead, self._wound, self._heightened) if choice.count()]
        checks = list(self._metamagic.values())
        self.has_questions = bool(choices or checks or (aimed and (len(self._beings) > 1 or not self._recipients)))
        add(self.body, Paragraph(spell_facts(spell), tone="muted"), self.targets)
        add(self.body, row(*map(captioned, choices), STRETCH), FlowLayout(*checks, spacing=12))
        self.targets.setVisible(aimed)
        for choice in choices:
            choice.activated.connect(self._preview)
        for check in checks:
            check.clicked.connect(self._preview)
        self.add_cancel()
        self.add_button("Cast", self._cast, primary=True).setFocus()
        self._preview()
        for presumed in self._recipients:
            self.targets.go_to(presumed)

    def action(self) -> CastSpell:
        heightened_to = self._heightened.value if self._heightened.count() else 0
        return replace(
            self._plain,
            recipients=tuple(self._recipients),
            instead_of=self._instead.value if self._instead.count() else "",
            metamagic=ticked(self._metamagic) + (HEIGHTEN,) * bool(heightened_to),
            heightened_to=heightened_to,
            choice=self._choice.value if self._choice.count() else "",
            type=self._wound.value if self._wound.count() else "M",
        )

    def _recipient(self, other: Being) -> Cell:
        chosen = other.id in self._recipients
        return Cell(other.name, bold=chosen, checked=chosen, note="" if other.creature.side == "party" else "foe")

    def _toggle(self, other: Being) -> None:
        confirms = self._presumed and takes_one(self._spell)
        if other.id in self._recipients and not confirms:
            self._recipients.remove(other.id)
        else:
            # A touch meant for someone else should not stay on the caster too.
            instead = takes_one(self._spell) or (self._presumed and self._spell.range == "Touch")
            self._recipients = [*([] if instead else self._recipients), other.id]
        self._presumed = False
        self._preview()

    def _preview(self) -> None:
        self.targets.set_rows(self._beings)
        try:
            self.note.set(self._document.preview(self.action()), "muted")
        except Refusal as refusal:
            self.refuse(refusal)

    def _cast(self) -> None:
        self._document.preview(action := self.action())
        self.accept()
        self._document.perform(action)


def _heights(sheet: Sheet, caster: Caster, spell: Spell) -> list[tuple[str, int]]:
    own = spell_row(sheet, caster, spell)
    higher = [
        (ordinal(slot.level), slot.level) for slot in caster.slots if own and slot.level > own.lowest and slot.total
    ]
    return [("Its own level", 0), *higher] if higher else []


def _likeliest(caster: Being, spell: Spell) -> int:
    """For a cure, the living friend who is worst off; otherwise the caster."""
    friends = (other for other in beings(caster.game) if other.creature.side == caster.creature.side)
    hurt = [other for other in friends if spell.cure and other.living and other.hurt and not other.dead]
    return min(hurt, key=lambda other: (not other.dying, other.system.standing(other).remaining), default=caster).id


def _to_give_up(sheet: Sheet, caster: Caster, spell: Spell) -> list[tuple[str, str]]:
    """The prepared spells that could become this cure or summoning, unless it is prepared itself."""
    ready, own = ready_spells(caster), spell_row(sheet, caster, spell)
    if own is None or not can_swap(caster, spell) or any(entry.spell == spell.name for entry in ready):
        return []
    spare = (entry for entry in ready if entry.level >= own.lowest and not entry.extra)
    return list(dict.fromkeys((f"{entry.spell} ({level_title(entry.level)})", entry.spell) for entry in spare))
