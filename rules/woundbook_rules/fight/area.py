"""Damage to several creatures at once, with a save for each."""

from woundbook_rules.actions.base import Action
from woundbook_rules.actions.damage import checked_amount
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import RollRequest
from woundbook_rules.base.text import counted
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.saving import after_save_for_half, makes_save
from woundbook_rules.sheet.basics import Save
from woundbook_rules.state.game import Game


class AreaDamage(Action, frozen=True):
    """The damage is rolled once. A made `save` halves it, or with `negates` avoids it; with no `save` all take it."""

    targets: tuple[int, ...]
    dice: Dice
    blow: harm.Blow
    save: Save | None = None
    dc: int = 10
    negates: bool = False

    def label(self, game: Game) -> str:
        return f"Area damage to {counted(len(self.targets), 'creature')}"

    def apply(self, table: Table) -> None:
        patients = [patient for patient in table.patients() if patient.id in self.targets and not patient.dead]
        if not patients:
            raise Refusal("Nobody alive is in the area.")
        patients[0].system.check_blow(patients[0], self.blow)
        amount = checked_amount(self.dice).bonus
        if self.dice.groups:
            amount = max(1, table.roll(RollRequest(self.blow.cause or "Area damage", self.dice, "area")).total)
        for patient in patients:
            if share := self._share(patient, amount):
                harm.strike(patient, share, self.blow)
            else:
                patient.log(f"{patient.name} escapes unharmed.")

    def _share(self, patient: Patient, amount: int) -> int:
        if self.save is None:
            return amount
        made = makes_save(patient, self.save, self.dc)
        if self.negates:
            return 0 if made else amount
        return after_save_for_half(patient, self.save, made, amount)
