"""Hit points in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import spell_moment
from woundbook_rules.base.text import counted, number
from woundbook_rules.systems.hp.vitals import DEAD_AT, PERCENT_CHANCE, hit_points, is_beaten, maximum, vitals_of
from woundbook_rules.systems.standing import Band, Severity, Standing

if TYPE_CHECKING:
    from woundbook_rules.engine.case import Case

_STATES = ("dying", "stable", "unconscious", "disabled", "staggered")


def bands(case: Case) -> list[Band]:
    most = maximum(case)
    quarters = [most // 4, most // 2, 3 * most // 4]
    found = [
        Band("Scratched", "¾", 1, quarters[0], Severity.SLIGHT),
        Band("Hurt", "½", quarters[0] + 1, quarters[1], Severity.HURT),
        Band("Badly hurt", "¼", quarters[1] + 1, quarters[2], Severity.BAD),
        Band("Nearly down", "0", quarters[2] + 1, most, Severity.GRAVE),
        Band("Below 0", "Below 0", most + 1, most - DEAD_AT - 1, Severity.DOWN),
    ]
    return [band for band in found if band.least <= band.most]


def _states(case: Case) -> list[str]:
    conditions = case.conditions
    return [
        state for state in _STATES if state in conditions and not (state == "unconscious" and "dying" in conditions)
    ]


def headline(case: Case) -> str:
    parts = [f"{number(hit_points(case))} of {maximum(case)} hp"]
    if case.temporary_points:
        parts.append(f"{case.temporary_points} temporary")
    if nonlethal := vitals_of(case).nonlethal:
        parts.append(f"{nonlethal} nonlethal")
    return ", ".join(parts + (["dead"] if case.dead else _states(case)))


def standing(case: Case) -> Standing:
    now, most = hit_points(case), maximum(case)
    detail = f"{number(now)} of {counted(most, 'hit point')}"
    if case.dead:
        return Standing("Dead" if case.living else "Destroyed", "Dead", detail, Severity.DEAD, 0)
    damage = most - now
    band = next((band for band in bands(case) if band.least <= damage <= band.most), None)
    states = _states(case)
    return Standing(
        states[0].capitalize() if states else band.name if band else "Unhurt",
        f"{number(now)} / {most}",
        detail,
        band.severity if band else Severity.UNHURT,
        max(0, now / max(1, most)),
        _follows(case),
        _coming(case),
    )


def _follows(case: Case) -> str:
    conditions = case.conditions
    if "unconscious" in conditions:
        return "Unconscious: no actions."
    if "disabled" in conditions:
        return "One move or standard action a round, and a standard action costs 1 hit point."
    return "One move or standard action a round." if "staggered" in conditions else ""


def _coming(case: Case) -> str:
    vitals = vitals_of(case)
    if vitals.phase == "dying":
        return f"Dying: dead in {counted(hit_points(case) - DEAD_AT, 'round')} unless stable"
    if vitals.check_at is not None:
        hope = "wake" if vitals.phase == "stable" else "start recovering"
        risk = "" if vitals.recovering else ", or −1 hit point"
        return f"{PERCENT_CHANCE}% to {hope} {spell_moment(vitals.check_at, case.now)}{risk}"
    if is_beaten(case) and vitals.nonlethal_fades_at is not None:
        return f"Nonlethal damage fades by {case.body.level} {spell_moment(vitals.nonlethal_fades_at, case.now)}"
    return ""
