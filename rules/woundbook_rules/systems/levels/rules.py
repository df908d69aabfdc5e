"""Damage Levels: damage counts up a ladder, and each level makes every task harder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import DAY, earliest, is_due
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.text import counted
from woundbook_rules.mechanics.harm import hit_text
from woundbook_rules.mechanics.healer import FIRST_AID_DC
from woundbook_rules.sheet.sheet import Injury
from woundbook_rules.state.regimen import Activity, Day
from woundbook_rules.systems.base import System
from woundbook_rules.systems.levels import describe, points, subdual
from woundbook_rules.systems.levels.gauge import daily_healing, gauge_of, health_of
from woundbook_rules.systems.levels.points import change
from woundbook_rules.systems.levels.settings import MAGIC_STABILIZES, SETTINGS
from woundbook_rules.systems.levels.state import LevelsHealth
from woundbook_rules.systems.standing import Band, HandField, Standing, Thresholds

if TYPE_CHECKING:
    from collections.abc import Mapping

    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient
    from woundbook_rules.mechanics.harm import Blow

CARE_DICE = Dice.of(1, 3)


class DamageLevels(System):
    key = "levels"
    name = "Damage Levels"
    summary = "Damage climbs a ladder of levels, and each level makes every task harder."
    manual_page = "damage-levels"
    settings = SETTINGS
    verbs = frozenset({"exert"})
    damage_name = "Points"
    nonlethal_name = "Subdual"
    rolls_temporary = False
    takes_herbs = True

    def unhurt(self) -> LevelsHealth:
        return LevelsHealth()

    def damage(self, case: Case) -> int:
        return health_of(case).points

    def nonlethal(self, case: Case) -> int:
        return health_of(case).subdual

    def thresholds(self, case: Case) -> Thresholds:
        gauge = gauge_of(case)
        drops = gauge.seriously * gauge.per_level + 1
        return Thresholds(gauge.per_level + 1, drops, gauge.capacity + 1 if case.living else drops)

    def bands(self, case: Case) -> list[Band]:
        return [
            Band(level.name, level.short, level.first, level.last, level.severity) for level in gauge_of(case).ladder
        ]

    def is_dying(self, case: Case) -> bool:
        health = health_of(case)
        if health.stable or not health.points:
            return False
        gauge = gauge_of(case)
        return gauge.rung >= gauge.unconscious

    def conditions(self, case: Case) -> set[str]:
        health = health_of(case)
        flags = {
            "unconscious": health.out_cold or health.subdued,
            "dying": self.is_dying(case),
            "stable": health.stable,
        }
        return {name for name, holds in flags.items() if holds}

    def injury(self, case: Case) -> Injury:
        health, level = health_of(case), describe.level_of(case)
        return Injury(
            penalty=level.penalty,
            source="Wounded" if level.kind == "wounded" else level.name,
            damage_reduction=max((max(1, grant.dice) for grant in case.creature.temporary), default=0),
            conditions=("unconscious",) if health.out_cold or health.subdued else (),
        )

    def standing(self, case: Case) -> Standing:
        return describe.standing(case)

    def headline(self, case: Case) -> str:
        return describe.headline(case)

    def healing_summary(self, case: Case) -> str:
        return describe.healing_summary(case)

    def report(self, case: Case) -> dict[str, object]:
        health, level = health_of(case), describe.level_of(case)
        return {
            "points": health.points,
            "per_level": gauge_of(case).per_level,
            "level": level.kind,
            "penalty": 0 if case.body.ignores_wound_penalty else level.penalty,
            "subdual": health.subdual,
            "dr": case.sheet.damage_reduction(),
        }

    def take(self, patient: Patient, amount: int, blow: Blow, notes: list[str]) -> None:
        if not amount:
            patient.log(hit_text(patient, "no damage", notes))
        elif blow.nonlethal:
            subdual.set_subdual(patient, health_of(patient).subdual + amount)
            patient.log(hit_text(patient, f"{amount} subdual damage", notes))
            subdual.resist_subdual(patient, amount)
        else:
            points.add_points(patient, amount, hit_text(patient, counted(amount, "point"), notes))

    def cure(self, patient: Patient, amount: int, cause: str) -> None:
        removed = points.remove_points(patient, amount, stabilizing=patient.switch(MAGIC_STABILIZES.key))
        subdual.set_subdual(patient, health_of(patient).subdual - amount)
        patient.log(f"{patient.name} is healed of {counted(removed, 'point')} ({cause}, {amount}).")

    def fast_heal(self, patient: Patient, amount: int) -> None:
        removed = points.remove_points(patient, amount, stabilizing=True)
        subdual.set_subdual(patient, health_of(patient).subdual - (amount - removed))
        patient.log(f"{patient.name} has fast healing {amount}.")

    def exert(self, patient: Patient) -> None:
        if self.hurt_by_effort(patient):
            self.use_body(patient)
        elif health_of(patient).points:
            change(patient, quiet_day_ends_at=patient.now + DAY)

    def use_body(self, patient: Patient) -> None:
        if self.hurt_by_effort(patient):
            points.add_points(patient, 1, f"The effort costs {patient.name} 1 point.")

    def hurt_by_effort(self, case: Case) -> bool:
        return gauge_of(case).level.kind == "seriously" and not health_of(case).stable and case.living

    def needs_first_aid(self, case: Case) -> bool:
        gauge = gauge_of(case)
        return case.living and gauge.rung >= gauge.seriously and not health_of(case).stable

    def needs_kit(self, case: Case) -> bool:
        gauge = gauge_of(case)
        return gauge.cheats_death and gauge.rung == gauge.brink

    def first_aid_dc(self, case: Case) -> int:
        return FIRST_AID_DC + (gauge_of(case).points_in_level if self.needs_kit(case) else 0)

    def stabilize(self, patient: Patient) -> None:
        change(patient, stable=True)
        points.set_timers(patient)

    def settle(self, patient: Patient, before: Case) -> None:
        old, new = gauge_of(before), gauge_of(patient)
        # Counted from the Brink, so that a ladder of another length compares level with like level.
        if new.rung - new.brink > old.rung - old.brink:
            change(patient, stable=False, out_cold=new.rung >= new.unconscious)
        points.set_timers(patient)
        subdual.set_subdual(patient, health_of(patient).subdual if patient.living else 0)
        points.check_death(patient, old)

    def next_due(self, case: Case) -> int | None:
        health = health_of(case)
        return earliest(health.wakes_at, health.brink_save_at, health.subdual_fades_at, health.quiet_day_ends_at)

    def each_round(self, patient: Patient) -> None:
        points.add_points(patient, 1, f"{patient.name} worsens by 1 point.")

    def owed_saves(self, patient: Patient) -> None:
        points.try_to_wake_at_brink(patient)

    def mend(self, patient: Patient) -> None:
        if is_due(health_of(patient).wakes_at, patient.now):
            points.wake(patient)
        subdual.fade_subdual(patient)
        if is_due(health_of(patient).quiet_day_ends_at, patient.now):
            change(patient, quiet_day_ends_at=patient.now + DAY)
            if patient.living:
                self.heal_naturally(patient, Day("light"))

    def restart_timers(self, patient: Patient) -> None:
        change(patient, wakes_at=None, brink_save_at=None, quiet_day_ends_at=None)

    def takes_care(self, case: Case, activity: Activity) -> bool:
        return case.living and activity != "strenuous"

    def receive_care(self, patient: Patient, herbs: int) -> int:
        change(patient, cared_for=True)
        self.stabilize(patient)
        return patient.amount("healing from care", CARE_DICE, "care-dice") + herbs

    def begin_day(self, patient: Patient, day: Day) -> None:
        change(patient, quiet_day_ends_at=None)

    def after_day(self, patient: Patient) -> None:
        if health_of(patient).points:
            change(patient, quiet_day_ends_at=patient.now + DAY)

    def heal_naturally(self, patient: Patient, day: Day) -> str:
        gauge = gauge_of(patient)
        if day.activity in ("night", "strenuous"):
            return "no healing on a strenuous day" if day.activity == "strenuous" else "healing takes a whole day"
        if gauge.rung >= gauge.seriously and not health_of(patient).cared_for:
            return "the seriously wounded heal only after care"
        amount = daily_healing(patient, day.activity == "bed") + day.extra
        if not amount:
            return "too low a Constitution to heal unaided"
        removed = points.remove_points(patient, amount)
        spent = "full rest" if day.activity == "bed" else "light activity"
        patient.log(f"{patient.name} heals {counted(removed, 'point')} ({spent}{', with care' if day.cared else ''}).")
        return ""

    def hand_fields(self, case: Case) -> list[HandField]:
        health = health_of(case)
        return [
            HandField("damage", "Damage points", health.points),
            HandField("nonlethal", "Subdual damage", health.subdual),
            HandField("stable", "Stable", health.stable),
            HandField("unconscious", "Unconscious", health.out_cold or health.subdued),
            HandField("cared", "Has had medical care", health.cared_for),
        ]

    def set_by_hand(self, patient: Patient, values: Mapping[str, int]) -> None:
        health = health_of(patient)
        change(
            patient,
            points=values.get("damage", health.points),
            stable=bool(values.get("stable", health.stable)),
            cared_for=bool(values.get("cared", health.cared_for)),
            quiet_day_ends_at=health.quiet_day_ends_at or patient.now + DAY,
        )
        gauge, pool = gauge_of(patient), values.get("nonlethal", health.subdual)
        down = gauge.rung >= gauge.unconscious
        if "unconscious" in values:
            out = bool(values["unconscious"])
            change(patient, out_cold=out, subdued=out and (health.subdued or not down))
            if out and not down:
                # Short of the Unconscious level, only subdual damage keeps someone out.
                pool = max(pool, subdual.tolerance(patient) + 1)
        elif gauge.points > health.points:
            change(patient, out_cold=down)
        if gauge.points != health.points:
            change(patient, wakes_at=None)
        subdual.set_subdual(patient, pool)
        points.set_timers(patient)
        points.check_death(patient, gauge)
