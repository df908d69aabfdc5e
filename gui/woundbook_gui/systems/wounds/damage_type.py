"""Asks what kind of wound some damage leaves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.layouts import FlowLayout
from woundbook_gui.session.document import Document
from woundbook_rules.actions.damage import Hit
from woundbook_rules.base.record import replace
from woundbook_rules.model.basics import DAMAGE_TYPE_NAMES, DamageType

_FORCE: tuple[DamageType, ...] = ("M", "B")


class WoundTypeDialog(Dialog):
    def __init__(self, document: Document, hit: Hit, perform: Callable[[Hit], object]) -> None:
        subtitle = f"{hit.dice} to {document.game.creature(hit.target).name}"
        note = f"Press its letter. Next time, type it with the amount: {hit.dice}p."
        super().__init__(document.front, "What kind of wound?", subtitle, note, (620, 0))
        self._hit, self._perform = hit, perform
        choices = FlowLayout()
        for letter in _FORCE if hit.blow.energy == "force" else DAMAGE_TYPE_NAMES:
            button = Button(f"{letter} · {DAMAGE_TYPE_NAMES[letter].capitalize()}", partial(self._choose, letter))
            QShortcut(QKeySequence(letter), self, button.click)
            choices.addWidget(button)
        self.body.addLayout(choices)
        self.add_cancel()

    def _choose(self, kind: DamageType) -> None:
        self.accept()
        self._perform(replace(self._hit, blow=replace(self._hit.blow, type=kind)))


DIALOG = WoundTypeDialog
