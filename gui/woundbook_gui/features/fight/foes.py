"""Adding foes: from the 3.5 SRD's monsters or from the user's saved foes, in any number."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.fight.saved_foes import forget_foe, saved_foes
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import ElidedLabel, Label
from woundbook_gui.kit.widgets.picker import Picker
from woundbook_gui.session.document import Document
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_CREATURES
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed, signed, whole_number
from woundbook_rules.building.arrival import Arrival
from woundbook_rules.content.library import library_of
from woundbook_rules.content.monsters import build_of
from woundbook_rules.sheet.sheet import sheet_of


class _Foe(NamedTuple):
    arrival: Arrival
    saved_at: Path | None = None


_COLUMNS: list[Column[_Foe]] = [
    Column("Foe", lambda foe: Cell(foe.arrival.name, bold=True, note="saved" if foe.saved_at else ""), stretch=1),
    Column("Type", lambda foe: Cell(foe.arrival.build.details.type, "muted"), stretch=1),
    Column("Challenge", lambda foe: foe.arrival.build.details.challenge, align="right"),
]


class FoesDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, "Add foes", size=(700, 600))
        self._document = document
        self.picker = Picker("Foes", _COLUMNS, lambda foe: foe.saved_at or foe.arrival.name, _words)
        self.copies = Field("How many", "1", lambda _: self._try_to_add(), chars=3)
        self.figures = ElidedLabel(role="strong")
        self.attacks = ElidedLabel(tone="muted")
        self.picker.bar.addWidget(Label("How many"))
        self.picker.bar.addWidget(self.copies)
        self.body.addWidget(Card("", (self.picker, 1)), 1)
        self.body.addWidget(Card("", self.figures, self.attacks))
        self.forget = self.add_button("Remove from saved", self._forget)
        self.add_cancel()
        self.add_button("Add", self._add, primary=True)
        self.picker.row_changed.connect(self._describe)
        self.picker.chosen.connect(self._try_to_add)
        self.setTabOrder(self.picker.search, self.copies)
        self._list()
        self.picker.setFocus()

    def _list(self) -> None:
        saved, damaged = saved_foes()
        own = [_Foe(arrival, path) for path, arrival in saved.items()]
        self.picker.set_rows(
            [
                *own,
                *(
                    _Foe(Arrival(monster.name, build_of(monster), "foe"))
                    for monster in library_of(self._document.game.homebrew).monsters
                ),
            ]
        )
        hint = "Fight › Save as a foe adds your own to this list."
        self.note.set(f"Cannot be read: {listed(damaged)}." if damaged else hint, "warning" if damaged else "muted")
        self._describe()

    def _describe(self) -> None:
        foe = self.picker.current
        self.forget.setVisible(bool(foe and foe.saved_at))
        if foe is None:
            self.figures.set("No such foe.")
            self.attacks.set("Add one from bare figures or from a stat block, under Character.")
            return
        sheet = sheet_of(foe.arrival.build, foe.arrival.status, foe.arrival.homebrew)
        total = {key: sheet.figure(key).total for key in ("hp_max", "ac", "fort", "ref", "will")}
        saves = [f"{key.capitalize()} {signed(total[key])}" for key in ("fort", "ref", "will")]
        parts = [sheet.size.capitalize(), f"{total['hp_max']} hp", f"AC {total['ac']}", *saves, *sheet.defenses]
        self.figures.set(" · ".join(parts))
        self.attacks.set(", ".join(f"{one.name} {one.bonus_text} ({one.damage_text})" for one in sheet.attacks))

    def _forget(self) -> None:
        if (foe := self.picker.current) and foe.saved_at:
            forget_foe(foe.saved_at)
            self._list()

    def _try_to_add(self, _: object = None) -> None:
        try:
            self._add()
        except Refusal as refusal:
            self.refuse(refusal)

    def _add(self) -> None:
        foe = self.picker.current
        copies = self.copies.read(lambda text: whole_number(text.strip("x× ") or "1", "The number", 1, MAX_CREATURES))
        if foe and copies:
            name = foe.arrival.name
            if copies > 1:
                name = f"{name.rstrip('0123456789 ') or name} 1"
            arrival = replace(foe.arrival, name=name, side="foe", remarks=())
            self._document.submit(Import((arrival,) * copies), done=lambda _: self.accept())


def _words(foe: _Foe) -> str:
    return f"{foe.arrival.name} {foe.arrival.build.details.type}{' saved' if foe.saved_at else ''}"
