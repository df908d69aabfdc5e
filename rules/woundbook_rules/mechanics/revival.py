"""Bringing the dead back."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.engine.table import Patient
from woundbook_rules.mechanics.afflictions import cure_poison
from woundbook_rules.mechanics.harm import regain_abilities


def raise_dead(patient: Patient, damage: int | None = None) -> None:
    """Alive and stable. Unless `damage` says otherwise, they keep what they had, short of what would drop them."""
    if not patient.dead:
        raise Refusal(f"{patient.name} is not dead.")
    for drain in (False, True):
        while patient.body.score("con") == 0 and patient.creature.status.lost(drain=drain).get("con"):
            regain_abilities(patient, {"con": 1}, drain=drain)
    if patient.body.score("con") == 0:
        raise Refusal(f"{patient.name} cannot live with a Constitution of 0. Change the score first.")
    system = patient.system
    limits = system.thresholds(patient)
    if damage is None:
        # Under hit points the last damage short of dropping would leave them disabled, so stay one clear of it.
        damage = min(system.damage(patient), (limits.hindered if system.uses_hit_points else limits.drops) - 1)
    patient.update(dead=False)
    cure_poison(patient)
    system.restart_timers(patient)
    system.set_by_hand(patient, {"damage": max(0, damage), "nonlethal": 0, "stable": True})
    if patient.dead:
        raise Refusal(f"{patient.name} would die again at once. Give them more hit points first.")
    patient.log(f"{patient.name} is raised from the dead.")
