"""Hit Points in brief. Wounds shares the rules from 0 down."""

from woundbook_gui.features.printing.reference.base import Topics, switched
from woundbook_rules.base.text import number
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import FIRST_AID_DC
from woundbook_rules.systems.hp.vitals import DEAD_AT, MASSIVE, MASSIVE_DAMAGE, MASSIVE_DAMAGE_DC, PERCENT_CHANCE

REST = "A night’s sleep heals the character’s level, and a day in bed twice that. Care doubles either."


def topics(being: Being) -> Topics:
    magic = "Restores what it rolls, and removes as much nonlethal damage."
    return injury(being) | {"Healing": {"Rest": REST, "Magic": magic}}


def injury(being: Being) -> Topics:
    massive = f"One hit of {MASSIVE_DAMAGE} or more takes a Fortitude save, DC {MASSIVE_DAMAGE_DC}, or kills."
    return {
        "Hit points": {
            "Disabled, at 0": "One move or standard action a round. A standard action costs 1 hit point.",
            "Dying, below 0": f"Unconscious. Each round, a {PERCENT_CHANCE}% chance to become stable, or else lose 1. "
            f"Heal DC {FIRST_AID_DC} or any magical healing stabilizes. Dead at {number(DEAD_AT)}.",
            "Stable": f"Each hour, a {PERCENT_CHANCE}% chance to wake, disabled. The untended lose 1 for each failure; "
            f"once awake they have {PERCENT_CHANCE}% a day to start healing, or lose 1.",
            "Massive damage": switched(being, MASSIVE, massive, "No save is needed, however large the hit."),
            "Nonlethal": "Counted apart. Equal to current hit points it staggers, and above them it knocks out. "
            "It fades by the character’s level each hour.",
            "Temporary": "Lost first, and never healed.",
        }
    }
