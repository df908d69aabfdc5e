"""Triage: all that needs a healer in the party, most urgent first, treated in one pass."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import STRETCH, row
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.healer_choice import HealerChoice
from woundbook_gui.session.document import Document
from woundbook_rules.actions.triage import RESCUE, TENDING, Triage, attempt, chance, needs
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import counted
from woundbook_rules.engine.standing import Need

_ORDER = "First aid comes first. A bandage takes a minute, so none is tied while anyone is dying."


class TriageDialog(Dialog):
    """It stays open, showing what is left, until nothing is."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        height = 230 + 30 * min(12, max(3, len(needs(document.game))))
        super().__init__(parent, "Triage", note=_ORDER, size=(820, height))
        self._document = document
        self._skipped: set[tuple[int, int | None]] = set()
        self.healer = HealerChoice()
        columns: list[Column[Need]] = [
            Column("Who", self._who, "check", self._toggle),
            Column("Needs", lambda need: need.what),
            Column(
                "Otherwise", lambda need: Cell(need.danger, "danger" if need.urgency[0] < 3 else "warning"), stretch=1
            ),
            Column("Chance", self._chance, align="right"),
            Column("", _button, "button", self._try_one, align="right", name="Try one"),
        ]
        self.table = TableView("Needs", columns, _key, empty="Nobody in the party is dying, untreated or sick.")
        self.body.addLayout(row(Label("Healer"), self.healer, STRETCH))
        self.body.addWidget(Card("", (self.table, 1)), 1)
        self.close_button = self.add_cancel("Close")
        self.treat = self.add_button("Treat all", self._treat_all, primary=True)
        self.healer.changed.connect(self._show)
        document.changed.connect(self._show)
        self._show()
        self._focus()

    def _show(self) -> None:
        game = self._document.game
        found = needs(game)
        self.healer.show_game(game, ask_kit=any(need.needs_kit for need in found))
        self.table.set_rows(found)
        self.subtitle.set(f"{counted(len(found), 'thing')} to see to, most urgent first" if found else "")
        self.treat.setEnabled(any(_key(need) not in self._skipped and need.wound != RESCUE for need in found))

    def _focus(self, _: object = None) -> None:
        (self.treat if self.treat.isEnabled() else self.close_button).setFocus()

    def _who(self, need: Need) -> Cell:
        return Cell(self._document.game.creature(need.patient).name, bold=True, checked=_key(need) not in self._skipped)

    def _chance(self, need: Need) -> Cell:
        if need.wound == RESCUE:
            return Cell("")
        try:
            odds = chance(self._document.game, self.healer.healer(), need)
        except Refusal:
            return Cell("?")
        return Cell(f"{odds:.0%}", "text" if odds >= 0.5 else "danger", True)

    def _toggle(self, need: Need) -> None:
        self._skipped ^= {_key(need)}
        self._show()

    def _try_one(self, need: Need) -> None:
        try:
            self._document.submit(attempt(need, self.healer.healer()))
        except Refusal as refusal:
            self.refuse(refusal)

    def _treat_all(self) -> None:
        # The pass gives first aid before any minute goes by, which is all that the usual warning would offer.
        self._document.submit(Triage(self.healer.healer(), frozenset(self._skipped)), done=self._focus, warn=False)


def _button(need: Need) -> str:
    return "End it" if need.wound == RESCUE else f"{'Tend' if need.wound == TENDING else 'Try'} · DC {need.dc}"


def _key(need: Need) -> tuple[int, int | None]:
    return need.patient, need.wound
