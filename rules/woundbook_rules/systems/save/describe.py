"""The steps of the Damage Save in words."""

from woundbook_rules.engine.case import Case
from woundbook_rules.systems.save.state import DYING, INJURED, STEP_NAMES, UNHURT


def step_names(case: Case) -> tuple[str, ...]:
    """As they are true of this creature: one can ail without an injury, and the unliving are never dying."""
    first = "No injury" if case.ailments or not case.awake else STEP_NAMES[UNHURT]
    return first, *STEP_NAMES[INJURED:DYING], STEP_NAMES[DYING] if case.living else "Destroyed"
