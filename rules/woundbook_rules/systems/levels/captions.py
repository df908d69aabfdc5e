"""The rules of Damage Levels in a few words each, to stand beside a sheet's boxes."""

from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import FIRST_AID_DC
from woundbook_rules.mechanics.healer import CARE_DC
from woundbook_rules.model.regimen import MOST_HERBS
from woundbook_rules.systems.levels.gauge import SIZE_POINTS, DamageLevel, Gauge, daily_healing
from woundbook_rules.systems.levels.points import CONSCIOUS_DC, SURVIVAL_DC
from woundbook_rules.systems.levels.rules import CARE_DICE
from woundbook_rules.systems.levels.settings import STAY_CONSCIOUS

_SIZES = ", ".join(f"{size.capitalize()} {SIZE_POINTS[size]}" for size in ("small", "medium", "large"))
POINTS_A_LEVEL = f"Points a level: {_SIZES}, plus the Con modifier."
PENALTY = "The penalty lowers attacks, skills, checks and initiative; never saves, AC or damage"
SUBDUAL_SAVE = "Fortitude, DC = total"


def follows(being: Being, gauge: Gauge, level: DamageLevel, blank: bool) -> str:
    last = "the next point" if blank else f"point {being.system.thresholds(being).dies}"
    if level.kind == "seriously":
        costs = f"Each action adds 1 until stabilized (Heal DC {FIRST_AID_DC})"
        return costs if being.living else f"Destroyed at {last}"
    if level.kind == "unconscious":
        awake = (
            f"; Fortitude DC {CONSCIOUS_DC} + these points to stay awake" if being.switch(STAY_CONSCIOUS.key) else ""
        )
        return f"Adds 1 each round until stabilized{awake}"
    if level.kind == "brink" and gauge.cheats_death:
        return f"Adds 1 each round; from {last} on, Fortitude DC {SURVIVAL_DC} + this level’s points, or death"
    return f"Adds 1 each round; {last} is death" if level.kind == "brink" else ""


def healing(being: Being, blank: bool) -> list[tuple[str, str]]:
    """A `blank` sheet has formulas in place of the creature's own figures."""
    return [
        ("Light activity", "1 + Con" if blank else str(daily_healing(being, False))),
        ("Full rest", "2 + Con" if blank else str(daily_healing(being, True))),
        (f"Care, Heal DC {CARE_DC}", f"+{CARE_DICE}"),
        ("Herbs, with care", f"+1 to +{MOST_HERBS}"),
    ]
