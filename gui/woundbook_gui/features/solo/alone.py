"""For a character who is down and alone: letting time run on, and help from a passer-by."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, add, row
from woundbook_gui.session.document import Document
from woundbook_rules.actions.solo import PasserBy, RunOn
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.text import whole_number
from woundbook_rules.engine.being import Being
from woundbook_rules.model.regimen import Healer


class PasserByDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget | None, being: Being) -> None:
        super().__init__(parent, "Help from a passer-by", f"for {being.name}", size=(540, 0))
        self._document, self._target = document, being.id
        self.bonus = Field("Heal bonus", chars=5)
        self.bonus.setText("+0")
        self.bonus.textEdited.connect(self._preview)
        self.kit = Check("Has a healer’s kit", toggled=lambda _: self._preview())
        self.preview = Paragraph(role="strong")
        advice = (
            "A stranger tries first aid, then each untreated wound, once. The bonus is the whole of it, kit included."
        )
        add(self.body, Paragraph(advice, tone="muted"), row(Label("Heal bonus"), self.bonus, self.kit, STRETCH))
        add(self.body, self.preview, STRETCH)
        self.add_cancel()
        self.add_button("Let them try", self._help, primary=True)
        self.bonus.setFocus(Qt.FocusReason.TabFocusReason)
        self._preview()

    def _action(self, typed: str) -> PasserBy:
        bonus = whole_number(typed, "The bonus", -MAX_AMOUNT, MAX_AMOUNT)
        return PasserBy(self._target, Healer(bonus=bonus, kit=self.kit.isChecked()))

    def _preview(self) -> None:
        try:
            self.preview.set(self._document.preview(self._action(self.bonus.text())), "text")
        except Refusal as refusal:
            self.preview.set(str(refusal), "danger")

    def _help(self) -> None:
        if action := self.bonus.read(self._action):
            self._document.preview(action)  # a refusal keeps the dialog open
            self.accept()
            self._document.perform(action)


def open_passer_by(document: Document, parent: QWidget | None) -> None:
    if being := document.selected:
        PasserByDialog(document, parent, being).open()


def run_on(document: Document, parent: QWidget | None) -> None:
    if being := document.selected:
        # Whoever is alone has nobody to give the first aid that the warning would offer.
        document.perform(RunOn(being.id), warn=len(document.game.party) > 1)
