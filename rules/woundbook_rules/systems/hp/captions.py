"""The rules of Hit Points in a few words each, to stand beside a sheet's boxes."""

from typing import cast

from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import FIRST_AID_DC
from woundbook_rules.mechanics.healer import CARE_DC
from woundbook_rules.model.regimen import Day
from woundbook_rules.systems.hp import vitals
from woundbook_rules.systems.hp.rules import HitPoints

DISABLED = "Disabled: one move or standard action a round, and a standard action costs 1."
MASSIVE = f"Fortitude DC {vitals.MASSIVE_DAMAGE_DC}, or death."


def dying(being: Being) -> str:
    if being.body.has("last stand"):
        return "Diehard: stable and disabled, in place of dying."
    return f"Dying: each round {vitals.PERCENT_CHANCE}% to be stable, or lose 1. Heal DC {FIRST_AID_DC}."


def healing(being: Being, blank: bool) -> list[tuple[str, str]]:
    """A `blank` sheet has formulas in place of the creature's own figures."""
    return [
        ("A night’s sleep", healed(being, Day("night"), "level" if blank else "")),
        ("A day of bed rest", healed(being, Day("bed"), "2 × level" if blank else "")),
        (f"Care, Heal DC {CARE_DC}", "doubles it"),
        ("Nonlethal, each hour", "level" if blank else str(being.body.level)),
    ]


def healed(being: Being, day: Day, in_words: str) -> str:
    return in_words or str(cast(HitPoints, being.system).natural_healing(being, day))
