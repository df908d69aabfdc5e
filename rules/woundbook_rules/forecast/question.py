"""Whether a creature has anything to foresee, and with whose care."""

from woundbook_rules.engine.case import Case, healers
from woundbook_rules.mechanics import upkeep
from woundbook_rules.mechanics.healer import HEAL, Healer


def has_outlook(case: Case) -> bool:
    troubled = case.hurt or case.system.nonlethal(case) > 0 or upkeep.next_due(case.creature) is not None
    return troubled and not case.dead


def best_carer(case: Case) -> Healer | None:
    """Whoever in the party would give this creature its daily care, as a bare bonus."""
    if case.creature.side != "party" or not case.system.takes_care(case, "bed"):
        return None
    others = (other for other in healers(case.game) if other.id != case.id)
    return next((Healer(bonus=other.sheet.figure(HEAL).total) for other in others), None)
