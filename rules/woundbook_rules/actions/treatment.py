"""Treating single wounds, which takes time."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.standing import SeparateWound, wound_is_gone
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Healer
from woundbook_rules.play.timeline import advance


def treatable_wounds(being: Being) -> list[SeparateWound]:
    return [wound for wound in being.separate_wounds if wound.treatable]


def has_wound(being: Being, wound_id: int) -> bool:
    return being.system.has_wound(being, wound_id)


class Treat(Action, frozen=True):
    """One wound by its id, or with none, each untreated wound once. Every try takes time."""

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
        wounds = self._wounds(patient)
        if not wounds:
            patient.log(f"{patient.name} has no wound to treat.")
        for wound in wounds:
            if has_wound(patient, wound.id):
                advance(table, patient.system.treat(patient, self.healer, wound.id))
            healer_fell = self.healer.creature is not None and not table.actor(self.healer.creature).able
            if table.halted or patient.dead or healer_fell:
                break

    def _wounds(self, patient: Being) -> list[SeparateWound]:
        if self.wound is None:
            return treatable_wounds(patient)
        wound = next((wound for wound in patient.separate_wounds if wound.id == self.wound), None)
        if wound is None:
            raise wound_is_gone(patient.name)
        if not wound.treatable:
            raise Refusal(f"{patient.name}’s {wound.name} needs no treatment.")
        return [wound]
