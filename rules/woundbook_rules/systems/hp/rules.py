"""Hit points as the 3.5 SRD has them. Wounds rests on these rules, and changes only how damage is kept."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast

from woundbook_rules.base.clock import HOUR, earliest
from woundbook_rules.base.text import counted
from woundbook_rules.mechanics.harm import hit_text
from woundbook_rules.mechanics.temporary import soak
from woundbook_rules.sheet.sheet import Injury
from woundbook_rules.systems.base import System
from woundbook_rules.systems.hp import describe, vitals
from woundbook_rules.systems.hp.state import HpHealth
from woundbook_rules.systems.hp.vitals import change, hit_points, maximum, vitals_of
from woundbook_rules.systems.standing import Band, HandField, Standing, Thresholds

if TYPE_CHECKING:
    from collections.abc import Mapping

    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient
    from woundbook_rules.mechanics.harm import Blow
    from woundbook_rules.state.regimen import Day
    from woundbook_rules.state.settings import Setting
    from woundbook_rules.systems.health import Health

_SPENT = {"night": "a night’s sleep", "light": "a night’s sleep", "strenuous": "a night’s sleep", "bed": "bed rest"}


class HitPoints(System):
    key = "hp"
    name = "Hit Points"
    summary = "The plain rules of the 3.5 SRD: no hindrance until 0, and death at −10."
    manual_page = "hit-points"
    settings: ClassVar[tuple[Setting, ...]] = (vitals.MASSIVE,)
    verbs = frozenset({"exert"})
    uses_hit_points = True
    care_doubles_abilities = True

    # How damage is kept: all that Wounds has to replace.

    def unhurt(self) -> Health:
        return HpHealth()

    def damage(self, case: Case) -> int:
        return cast(HpHealth, case.health).damage

    def record(self, patient: Patient, amount: int, blow: Blow | None) -> str:
        """Writes damage down and names it. With no blow, it is the hit points that slip away below 0."""
        change(patient, damage=self.damage(patient) + amount)
        return f"{amount} damage"

    def erase(self, patient: Patient, amount: int, *, magic: bool = False, exactly: bool = False) -> None:
        change(patient, damage=max(0, self.damage(patient) - amount))

    def after_rise(self, patient: Patient) -> None:
        """Damage has risen, and the journal has said so."""
        vitals.check_death(patient)

    # Reading the state

    def nonlethal(self, case: Case) -> int:
        return vitals_of(case).nonlethal

    def thresholds(self, case: Case) -> Thresholds:
        most = maximum(case)
        return Thresholds(most, most + 1, most - vitals.DEAD_AT) if case.living else Thresholds(most, most, most)

    def bands(self, case: Case) -> list[Band]:
        return describe.bands(case)

    def is_dying(self, case: Case) -> bool:
        return vitals_of(case).phase == "dying"

    def conditions(self, case: Case) -> set[str]:
        state, now = vitals_of(case), hit_points(case)
        out = state.phase in ("dying", "stable") or vitals.is_beaten(case)
        flags = {
            "unconscious": out,
            "dying": state.phase == "dying",
            "stable": state.phase in ("stable", "awake"),
            "disabled": now == 0 or state.phase == "awake",
            "staggered": not out and 0 < state.nonlethal == now + case.temporary_points,
        }
        return {name for name, holds in flags.items() if holds}

    def injury(self, case: Case) -> Injury:
        conditions = self.conditions(case)
        return Injury(conditions=tuple(name for name in ("unconscious", "disabled") if name in conditions))

    def standing(self, case: Case) -> Standing:
        return describe.standing(case)

    def headline(self, case: Case) -> str:
        return describe.headline(case)

    def report(self, case: Case) -> dict[str, object]:
        return {"hp": hit_points(case), "nonlethal": self.nonlethal(case), "temp": case.temporary_points}

    # Being hurt and helped

    def take(self, patient: Patient, amount: int, blow: Blow, notes: list[str]) -> None:
        if blow.nonlethal:
            vitals.set_nonlethal(patient, self.nonlethal(patient) + amount)
            patient.log(hit_text(patient, f"{amount or 'no'} nonlethal damage", notes))
            return
        left = soak(patient, amount)
        if left < amount:
            notes = [*notes, f"temporary hit points take {amount - left}"]
        what = self.record(patient, left, blow) if left else "no damage"
        vitals.follow_hit_points(patient, fell=left > 0)
        patient.log(hit_text(patient, what, notes))
        vitals.check_death(patient)
        vitals.check_massive_damage(patient, amount)
        if left and not patient.dead:
            self.after_rise(patient)

    def worsened(self, patient: Patient, text: str, *, restarts_dying: bool = True) -> None:
        """Damage has risen other than by a hit."""
        vitals.follow_hit_points(patient, fell=restarts_dying)
        patient.log(text)
        self.after_rise(patient)

    def heal(self, patient: Patient, amount: int, cause: str, *, magic: bool = False, exactly: bool = False) -> None:
        before = self.damage(patient)
        self.erase(patient, amount, magic=magic, exactly=exactly)
        vitals.follow_hit_points(patient, helped=True)
        healed = before - self.damage(patient)
        of = f" from {amount}" if healed != amount else ""
        patient.log(f"{patient.name} heals {counted(healed, 'hit point')}{of} ({cause}).")

    def cure(self, patient: Patient, amount: int, cause: str) -> None:
        vitals.set_nonlethal(patient, self.nonlethal(patient) - amount)
        self.heal(patient, amount, cause, magic=True)

    def fast_heal(self, patient: Patient, amount: int) -> None:
        nonlethal = self.nonlethal(patient)
        vitals.set_nonlethal(patient, nonlethal - amount)
        if amount > nonlethal:
            self.heal(patient, amount - nonlethal, f"fast healing {amount}", exactly=True)
        else:
            vitals.follow_hit_points(patient, helped=True)
            patient.log(f"{patient.name} has fast healing {amount}.")

    def exert(self, patient: Patient) -> None:
        if patient.awake and "disabled" in self.conditions(patient):
            self.pay_for_effort(patient)

    def pay_for_effort(self, patient: Patient) -> None:
        self.lose_one(patient, f"The effort costs {patient.name} 1 hit point.")

    def lose_one(self, patient: Patient, text: str, *, restarts_dying: bool = True) -> None:
        self.record(patient, 1, None)
        self.worsened(patient, text, restarts_dying=restarts_dying)

    def needs_first_aid(self, case: Case) -> bool:
        state = vitals_of(case)
        return state.phase is not None and not state.recovering

    def stabilize(self, patient: Patient) -> None:
        vitals.tend(patient)

    def settle(self, patient: Patient, before: Case) -> None:
        vitals.follow_hit_points(patient, fell=hit_points(patient) < hit_points(before))
        if not patient.living:
            vitals.set_nonlethal(patient, 0)
        vitals.check_death(patient)

    # Time and rest

    def next_due(self, case: Case) -> int | None:
        state = vitals_of(case)
        return earliest(state.check_at, state.nonlethal_fades_at)

    def each_round(self, patient: Patient) -> None:
        if not vitals.stabilizes_alone(patient):
            self.lose_one(patient, f"{patient.name} loses 1 hit point.")

    def owed_saves(self, patient: Patient) -> None:
        if vitals.slips_further(patient):
            self.lose_one(patient, f"Untended, {patient.name} loses 1 hit point.", restarts_dying=False)

    def mend(self, patient: Patient) -> None:
        vitals.fade_nonlethal(patient)

    def restart_timers(self, patient: Patient) -> None:
        change(patient, phase=None, check_at=None)

    def receive_care(self, patient: Patient, herbs: int) -> int:
        vitals.tend(patient)
        return 0

    def natural_healing(self, case: Case, day: Day) -> int:
        return case.body.level * (2 if day.activity == "bed" else 1) * (2 if day.cared else 1)

    def heal_naturally(self, patient: Patient, day: Day) -> str:
        if self.needs_first_aid(patient):
            return "below 0 hit points, the untended do not heal"
        cause = _SPENT[day.activity] + (", with care" if day.cared else "")
        self.heal(patient, self.natural_healing(patient, day), cause)
        return ""

    def healing_summary(self, case: Case) -> str:
        level = case.body.level
        return f"A night heals {level}, a day of bed rest {2 * level}; care doubles it"

    # The table's last word

    def hand_fields(self, case: Case) -> list[HandField]:
        conditions = self.conditions(case)
        return [
            HandField("damage", "Damage", self.damage(case)),
            HandField("nonlethal", "Nonlethal damage", self.nonlethal(case)),
            HandField("stable", "Stable", "stable" in conditions),
            HandField("unconscious", "Unconscious", "unconscious" in conditions),
        ]

    def set_damage(self, patient: Patient, damage: int) -> None:
        change(patient, damage=damage)

    def set_by_hand(self, patient: Patient, values: Mapping[str, int]) -> None:
        self.set_damage(patient, values.get("damage", self.damage(patient)))
        vitals.set_nonlethal(patient, values.get("nonlethal", self.nonlethal(patient)))
        vitals.follow_hit_points(patient, helped=bool(values.get("stable")))
        if values.get("stable") == 0 and hit_points(patient) < 0:
            vitals.start_dying(patient)
        if "unconscious" in values:
            self._set_unconscious(patient, bool(values["unconscious"]))
        vitals.check_death(patient)

    def _set_unconscious(self, patient: Patient, out: bool) -> None:
        """From 0 hit points up, it is nonlethal damage that puts someone out."""
        phase, bearable = vitals_of(patient).phase, max(0, hit_points(patient) + patient.temporary_points)
        if not out:
            vitals.set_nonlethal(patient, min(self.nonlethal(patient), bearable))
            if phase is not None:
                change(patient, phase="awake", recovering=True, check_at=None)
        elif phase == "awake":
            change(patient, phase="stable", check_at=patient.now + HOUR)
        elif "unconscious" not in self.conditions(patient):
            vitals.set_nonlethal(patient, bearable + 1)
