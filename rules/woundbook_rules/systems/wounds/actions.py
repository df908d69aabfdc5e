"""Treating single wounds, and editing them by hand."""

from woundbook_rules.actions.base import Action
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.case import Case
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.engine.timeline import advance
from woundbook_rules.mechanics.healer import Healer, heal_check
from woundbook_rules.state.game import Game
from woundbook_rules.systems.wounds import ledger
from woundbook_rules.systems.wounds.describe import treat_verb, wound_state
from woundbook_rules.systems.wounds.state import Treatment, Wound, WoundType


def _wound(case: Case, wound_id: int) -> Wound:
    if wound := ledger.find_wound(case, wound_id):
        return wound
    raise Refusal(f"{case.name} no longer has that wound.")


class Treat(Action, frozen=True):
    """One wound by its id, or with none, each untreated wound once. Every try takes a minute."""

    target: int
    healer: Healer
    wound: int | None = None

    moves_clock = True

    def label(self, game: Game) -> str:
        return f"Treat {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        patient.system.refuse_unless("treat")
        if patient.dead:
            raise Refusal(f"{patient.name} is dead.")
        if self.wound is None:
            wounds = list(filter(ledger.is_treatable, ledger.wounds_of(patient)))
        elif ledger.is_treatable(wound := _wound(patient, self.wound)):
            wounds = [wound]
        else:
            raise Refusal(f"{patient.name}’s {wound} needs no treatment.")
        if not wounds:
            patient.log(f"{patient.name} has no wound to treat.")
        for first in wounds:
            if current := ledger.find_wound(patient, first.id):
                self._try(patient, current)
            healer_fell = self.healer.creature is not None and not table.patient(self.healer.creature).awake
            if table.halted or patient.dead or healer_fell:
                break

    def _try(self, patient: Patient, wound: Wound) -> None:
        why = f"to {treat_verb(wound).lower()} {patient.name}’s {wound}"
        if heal_check(patient, self.healer, why, ledger.treat_dc(wound), "treat"):
            treated = replace(wound, treatment="treated")
            ledger.put(patient, treated)
            patient.log(f"{patient.name}’s {wound} is {wound_state(treated).lower()}.")
        advance(patient.table, ledger.TREATING_TAKES)


class EditWound(Action, frozen=True):
    """Sets what is given and leaves the rest. A value of 0 removes the wound."""

    target: int
    wound: int
    value: int | None = None
    type: WoundType | None = None
    cause: str | None = None
    treatment: Treatment | None = None

    def label(self, game: Game) -> str:
        return "Remove wound" if self.value == 0 else "Edit wound"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        patient.system.refuse_unless("wound")
        if self.value is not None and self.value < 0:
            raise Refusal("A wound’s value cannot be below 0.")
        old = _wound(patient, self.wound)
        given = {"value": self.value, "type": self.type, "cause": self.cause, "treatment": self.treatment}
        new = replace(old, **{key: value for key, value in given.items() if value is not None})
        if new.type != old.type:
            new = replace(
                new, blood_loss=False, due_at=old.due_at if ledger.period(new) == ledger.period(old) else None
            )
        ledger.put(patient, new)
        if not patient.dead:
            patient.system.set_by_hand(patient, {})
        current = ledger.find_wound(patient, old.id)
        result = f"{current}, {wound_state(current).lower()}" if current else "removed"
        cause = f", from {new.cause or 'no cause'}" if new.cause != old.cause else ""
        patient.log(f"By hand, {patient.name}’s {old} is now {result}{cause}.")
