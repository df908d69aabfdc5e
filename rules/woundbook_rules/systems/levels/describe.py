"""Damage Levels in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import spell_moment
from woundbook_rules.base.text import counted, number
from woundbook_rules.systems.levels.gauge import Gauge, Level, daily_healing, gauge_of, health_of
from woundbook_rules.systems.levels.points import CONSCIOUS_DC
from woundbook_rules.systems.levels.subdual import subdual_ends_at
from woundbook_rules.systems.standing import Severity, Standing

if TYPE_CHECKING:
    from woundbook_rules.engine.case import Case


def level_of(case: Case) -> Level:
    gauge = gauge_of(case)
    return gauge.level_at(gauge.brink + 1) if case.dead else gauge.level


def headline(case: Case) -> str:
    health, level = health_of(case), level_of(case)
    parts = [level.name]
    if health.points:
        parts.append(counted(health.points, "point"))
    if health.subdual:
        parts.append(f"{health.subdual} subdual")
    if not case.dead:
        down = level.kind in ("unconscious", "brink")
        flags = {
            "dying": case.dying,
            "stable": health.stable,
            "awake": down and case.awake,
            "knocked out": health.subdued and not down,
        }
        parts += [word for word, holds in flags.items() if holds]
    return ", ".join(parts)


def standing(case: Case) -> Standing:
    gauge, level = gauge_of(case), level_of(case)
    detail = f"{gauge.points} of {gauge.capacity} points"
    if case.dead:
        return Standing("Dead" if case.living else "Destroyed", "Dead", detail, Severity.DEAD, 0)
    holds_on = "Barely awake" if level.kind == "unconscious" and case.awake else ""
    return Standing(
        holds_on or level.name,
        holds_on or level.short,
        f"{detail} · {_distance(case, gauge)}",
        level.severity,
        max(0, 1 - gauge.points / gauge.capacity),
        _follows(case, level),
        _coming(case, gauge),
    )


def _distance(case: Case, gauge: Gauge) -> str:
    if gauge.rung == 0:
        return f"{gauge.per_level} a level"
    more = max(1, gauge.level.last + 1 - gauge.points)
    verb = "es" if more == 1 else ""
    if gauge.rung == gauge.brink and gauge.cheats_death:
        return f"{more} more need{verb[1:]} a save to live"
    if gauge.rung >= gauge.top:
        return f"{more} more {'kill' if case.living else 'destroy'}{verb[1:]}"
    following = gauge.level_at(gauge.rung + 1)
    return f"{more} more reach{verb} {following.short if following.kind == 'wounded' else following.name}"


def _follows(case: Case, level: Level) -> str:
    health = health_of(case)
    penalty = f"{number(level.penalty)} on attacks, skills, ability checks and initiative"
    if level.penalty and case.body.ignores_wound_penalty:
        penalty = f"The {number(level.penalty)} penalty is ignored for now"
    if not case.awake:
        return "Unconscious: no actions."
    if level.kind in ("unconscious", "brink"):
        return f"Awake, but physical actions only with aid. {penalty}."
    if level.kind == "seriously" and case.living:
        costs = [] if health.stable else ["Each physical action adds 1 point until stabilized."]
        return " ".join([*costs, f"{penalty}.", *([] if health.cared_for else ["No natural healing without care."])])
    return f"{penalty}." if level.penalty else ""


def _coming(case: Case, gauge: Gauge) -> str:
    health = health_of(case)
    if case.dying:
        rounds = counted(max(1, gauge.capacity + 1 - gauge.points), "round")
        return f"Dying: {'saves to stay alive' if gauge.cheats_death else 'dead'} in {rounds}"
    if health.brink_save_at is not None:
        dc = CONSCIOUS_DC + gauge.points_in_level
        return f"Fortitude DC {dc} to wake {spell_moment(health.brink_save_at, case.now)}"
    if moments := [moment for moment in (health.wakes_at, subdual_ends_at(case)) if moment is not None]:
        return f"Wakes {spell_moment(max(moments), case.now)}"
    return ""


def healing_summary(case: Case) -> str:
    light, full = daily_healing(case, False), daily_healing(case, True)
    if not full:
        return "With this Constitution, rest alone heals nothing: it takes care or magic"
    return f"Each day heals 1 + Con ({light or 'nothing'}), or 2 + Con ({full}) at full rest"
