"""The rules of the Damage Save in a few words each, to stand beside a sheet's boxes."""

from itertools import groupby

from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted, signed
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import FIRST_AID_DC
from woundbook_rules.model.game import Game
from woundbook_rules.model.health.save import DYING, SaveHealth
from woundbook_rules.systems.save import margins, settings

ACTIONS = ("2 actions", "2, no double", "1 action", "None")
DAZED = "Flat-footed; an action clears it"
PRONE = "An action to stand"
ALREADY_HURT = "Already hurt? A failure is at least one step down."
HALF_ARMOR = "Armor counts only against weapons"
STABLE = f"Stable: Heal DC {FIRST_AID_DC}, or any magical healing"
_WIDEST_MARGIN = 30


def margin_rows(being: Being) -> list[tuple[str, str]]:
    """Each run of margins that does the same to someone unhurt, best first."""
    fresh = Being(being.game, replace(being.creature, health=SaveHealth()))
    rows = []
    for result, run in groupby(range(_WIDEST_MARGIN, -_WIDEST_MARGIN, -1), lambda by: margins.result_of(fresh, by)):
        best, *_, worst = run
        span = " to ".join(signed(by) if by else "0" for by in sorted((best, worst), key=abs))
        if _WIDEST_MARGIN in (best, 1 - worst):
            span = f"{signed(worst)} or more" if best > 0 else f"{signed(best)} or less"
        prone = ", dazed and prone" if result.failed and result.step < DYING else ""
        rows.append((span, margins.describe_result(fresh, result).capitalize() + prone))
    return rows


def dc_formula(game: Game) -> str:
    weapon, other = (
        "" if (divisor := game.rules[setting.key]) == 1 else f" ÷ {divisor}, rounded down"
        for setting in (settings.DIVISOR, settings.OTHER_DIVISOR)
    )
    formula = f"{game.rules[settings.BASE.key]} + damage after DR{weapon}"
    return formula if weapon == other else f"{formula}; if not a weapon’s, damage{other or ' undivided'}"


def healing(being: Being) -> list[tuple[str, str]]:
    """What it takes to go up a step."""
    names = ("Injured, at rest", "Wounded, at rest", "Dying and stable")
    days = zip(names, being.numbers(settings.RECOVERY.key), strict=True) if being.living else ()
    magic = "Magical healing", counted(being.number(settings.CURE.key), "point")
    return [*((name, counted(count, "day")) for name, count in days), magic]
