"""Whether a creature has anything to foresee, and with whose care."""

from woundbook_rules.engine.ailments import lasting_harms
from woundbook_rules.engine.being import HEAL, Being, healers
from woundbook_rules.mechanics import upkeep
from woundbook_rules.model.regimen import Healer


def has_outlook(being: Being) -> bool:
    troubled = being.hurt or being.system.nonlethal(being) > 0 or upkeep.next_due(being.creature) is not None
    troubled = troubled or bool(being.creature.status.doses or lasting_harms(being.body))
    return troubled and not being.dead


def best_carer(being: Being) -> Healer | None:
    """Whoever in the party would give this creature its daily care, as a bare bonus."""
    if being.creature.side != "party" or not being.system.takes_care(being, "bed"):
        return None
    others = (other for other in healers(being.game) if other.id != being.id)
    return next((Healer(bonus=other.sheet.figure(HEAL).total) for other in others), None)
