"""The steps of the Damage Save in words."""

from woundbook_rules.engine.being import Being
from woundbook_rules.model.health.save import DYING, INJURED, STEP_NAMES, UNHURT


def step_names(being: Being) -> tuple[str, ...]:
    """As they are true of this creature: one can ail without an injury, and the unliving are never dying."""
    first = "No injury" if being.ailments or not being.awake else STEP_NAMES[UNHURT]
    return first, *STEP_NAMES[INJURED:DYING], STEP_NAMES[DYING] if being.living else "Destroyed"
