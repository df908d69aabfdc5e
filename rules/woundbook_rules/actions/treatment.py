"""Treating single injuries, which takes time."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.table import Actor, Table
from woundbook_rules.mechanics.healer import heal_check
from woundbook_rules.model.game import Game
from woundbook_rules.model.health.wounds import Wound
from woundbook_rules.model.regimen import Healer
from woundbook_rules.play.timeline import advance
from woundbook_rules.systems.wounds import ledger
from woundbook_rules.systems.wounds.actions import wound_by_id
from woundbook_rules.systems.wounds.describe import treat_verb, wound_state


class Treat(Action, frozen=True):
    """One wound by its id, or with none, each untreated wound once. Every try takes a minute."""

    target: int
    healer: Healer
    wound: int | None = None

    moves_clock = True

    def label(self, game: Game) -> str:
        return f"Treat {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        patient = table.actor(self.target)
        patient.system.refuse_unless("treat")
        if patient.dead:
            raise Refusal(f"{patient.name} is dead.")
        if self.wound is None:
            wounds = list(filter(ledger.is_treatable, ledger.wounds_of(patient)))
        elif ledger.is_treatable(wound := wound_by_id(patient, self.wound)):
            wounds = [wound]
        else:
            raise Refusal(f"{patient.name}’s {wound} needs no treatment.")
        if not wounds:
            patient.log(f"{patient.name} has no wound to treat.")
        for first in wounds:
            if current := ledger.find_wound(patient, first.id):
                self._try(patient, current)
            healer_fell = self.healer.creature is not None and not table.actor(self.healer.creature).awake
            if table.halted or patient.dead or healer_fell:
                break

    def _try(self, patient: Actor, wound: Wound) -> None:
        why = f"to {treat_verb(wound).lower()} {patient.name}’s {wound}"
        if heal_check(patient, self.healer, why, ledger.treat_dc(wound), "treat"):
            treated = replace(wound, treatment="treated")
            ledger.put(patient, treated)
            patient.log(f"{patient.name}’s {wound} is {wound_state(treated).lower()}.")
        advance(patient.table, ledger.TREATING_TAKES)
