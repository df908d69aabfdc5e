"""Wounds, Bruises, and Blood: hit points, with each wound kept apart to bleed, bruise and heal."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from woundbook_rules.base.clock import ROUND, earliest, is_due
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.mechanics.harm import Blow, lose_abilities
from woundbook_rules.systems.hp.rules import HitPoints
from woundbook_rules.systems.hp.vitals import change, hit_points
from woundbook_rules.systems.standing import HandField, Standing
from woundbook_rules.systems.wounds import describe, ledger, settings
from woundbook_rules.systems.wounds.ledger import health_of, wounds_of
from woundbook_rules.systems.wounds.state import WoundsHealth

if TYPE_CHECKING:
    from collections.abc import Mapping

    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient
    from woundbook_rules.sheet.basics import Ability
    from woundbook_rules.state.regimen import Activity, Day

WEEK = 7
FAINT_ROUNDS = Dice.of(1, 4, 1)


class WoundTypeNeeded(Refusal):
    """Damage came without a type. The window catches this and asks for one."""


class Wounds(HitPoints):
    key = "wounds"
    name = "Wounds, Bruises, and Blood"
    summary = "Hit points, but each wound is kept apart: cuts bleed, bruises scar, and each needs treating."
    manual_page = "wounds"
    settings = settings.SETTINGS
    verbs = frozenset({"exert", "treat", "wound"})
    example_blow = "3p"

    def unhurt(self) -> WoundsHealth:
        return WoundsHealth()

    def damage(self, case: Case) -> int:
        return sum(map(attrgetter("value"), wounds_of(case)))

    def conditions(self, case: Case) -> set[str]:
        health, conditions = health_of(case), super().conditions(case)
        if health.fainted_until is not None:
            conditions = conditions - {"staggered"} | {"unconscious"}
        if health.overcome and "unconscious" not in conditions:
            conditions.add("staggered")
        if any(map(ledger.is_bleeding, health.wounds)):
            conditions.add("bleeding")
        return conditions

    def standing(self, case: Case) -> Standing:
        standing = super().standing(case)
        if case.dead or case.dying:
            return standing
        return replace(standing, coming=". ".join(filter(None, (describe.coming(case), standing.coming))))

    def report(self, case: Case) -> dict[str, object]:
        return {**super().report(case), "wounds": [str(wound) for wound in wounds_of(case)]}

    # Taking wounds and healing them

    def check_blow(self, case: Case, blow: Blow) -> None:
        if blow.type is None and not blow.nonlethal:
            raise WoundTypeNeeded("A wound needs a type: B, S, P, M, or X for none of them. Write it as 5s.")
        if blow.energy == "force" and blow.type == "B" and not case.switch(settings.FORCE_BLUDGEONS.key):
            raise Refusal(f"Force deals an M wound unless {settings.FORCE_BLUDGEONS.key} is on.")

    def record(self, patient: Patient, amount: int, blow: Blow | None) -> str:
        if blow is None:
            ledger.lose_blood(patient, amount)
            return f"{amount}X"
        return str(ledger.open_wound(patient, amount, blow.type or "X", blow.cause))

    def erase(self, patient: Patient, amount: int, *, magic: bool = False, exactly: bool = False) -> None:
        shares = ledger.healing_shares(patient, amount, exactly=exactly)
        ledger.store(
            patient,
            (
                replace(wound, value=wound.value - share, treatment="magic" if magic else wound.treatment)
                for wound, share in zip(wounds_of(patient), shares, strict=True)
            ),
        )
        self._steady(patient)

    # Bleeding and bruises

    def next_due(self, case: Case) -> int | None:
        health = health_of(case)
        soonest = min([wound.due_at for wound in health.wounds if wound.due_at is not None], default=None)
        return earliest(super().next_due(case), health.fainted_until, soonest)

    def restart_timers(self, patient: Patient) -> None:
        super().restart_timers(patient)
        change(patient, fainted_until=None, days_in_bed=0)
        ledger.store(patient, (replace(wound, due_at=None) for wound in wounds_of(patient)))

    def worsen(self, patient: Patient) -> None:
        """Bleeding, and the spread of magic wounds."""
        now, wounds = patient.now, wounds_of(patient)
        grown = {
            wound.id: replace(wound, value=wound.value + ledger.GROWTH[wound.type], due_at=now + ledger.GROWS_EVERY)
            for wound in wounds
            if wound.type in ledger.GROWTH and is_due(wound.due_at, now)
        }
        if grown:
            ledger.store(patient, (grown.get(wound.id, wound) for wound in wounds))
            changes = listed(f"{wound} to {grown[wound.id]}" for wound in wounds if wound.id in grown)
            self.worsened(patient, f"{patient.name}’s {'wounds grow' if len(grown) > 1 else 'wound grows'}: {changes}.")

    def owed_saves(self, patient: Patient) -> None:
        """Recovery below 0 hit points, then each day-old bruise."""
        super().owed_saves(patient)
        for wound in wounds_of(patient):
            if wound.type == "B" and is_due(wound.due_at, patient.now) and not patient.dead:
                ledger.put(patient, replace(wound, due_at=patient.now + ledger.period(wound)))
                if not patient.fortitude(f"against the {wound} bruise", ledger.BRUISE_DC + wound.value, "bruise"):
                    losses: dict[Ability, int] = {"cha": 1}
                    if patient.switch(settings.BATTERED_BONES.key):
                        losses = {"str": 1, "dex": 1, "cha": 1}
                    lose_abilities(patient, losses, "a bruise", drain=not patient.switch(settings.BRUISES_RECOVER.key))

    # Exertion

    def exert(self, patient: Patient) -> None:
        if not patient.awake:
            return
        disabled = "disabled" in self.conditions(patient)
        self._strain_bandages(patient)
        self._break_week(patient)
        if disabled and not patient.dead:
            self.pay_for_effort(patient)

    def _strain_bandages(self, patient: Patient) -> None:
        strained_at = health_of(patient).strained_at
        bandaged = [wound for wound in wounds_of(patient) if ledger.is_cut(wound) and wound.treatment == "treated"]
        if not (patient.switch(settings.REOPEN.key) and patient.living and bandaged):
            return
        if strained_at is not None and patient.now - strained_at < ROUND:
            return
        change(patient, strained_at=patient.now)
        torn = [
            wound
            for wound in bandaged
            if not patient.fortitude(f"to keep the {wound} closed", ledger.REOPEN_DC + wound.value, "reopen")
        ]
        for wound in torn:
            ledger.put(patient, replace(wound, value=wound.value + 1, treatment="none"))
        if torn:
            self.worsened(patient, f"{patient.name} tears open {listed(map(str, torn))}, adding 1 to each.")

    # Wounds above Constitution

    def _exceeds_constitution(self, case: Case) -> bool:
        score = case.body.score("con")
        return case.switch(settings.EXCEED_CON.key) and score is not None and self.damage(case) > score

    def _steady(self, patient: Patient) -> None:
        if health_of(patient).overcome and not self._exceeds_constitution(patient):
            change(patient, overcome=False)

    def after_rise(self, patient: Patient) -> None:
        super().after_rise(patient)
        if not (self._exceeds_constitution(patient) and hit_points(patient) > 0 and patient.awake):
            return
        if not patient.fortitude("against wounds above Constitution", self.damage(patient), "exceed-con"):
            rounds = patient.amount("rounds unconscious", FAINT_ROUNDS, "faint")
            change(patient, fainted_until=patient.now + rounds * ROUND, overcome=True)
            patient.log(f"{patient.name} faints for {rounds} rounds.")

    def mend(self, patient: Patient) -> None:
        super().mend(patient)
        if is_due(health_of(patient).fainted_until, patient.now):
            change(patient, fainted_until=None)
            patient.log(f"{patient.name}’s faint passes.")

    def settle(self, patient: Patient, before: Case) -> None:
        ledger.store(patient, wounds_of(patient))
        self._steady(patient)
        super().settle(patient, before)
        if not patient.dead and (patient.body.score("con") or 0) < (before.body.score("con") or 0):
            self.after_rise(patient)

    # Healing by the week

    def _break_week(self, patient: Patient) -> None:
        if patient.dead or not health_of(patient).days_in_bed:
            return
        change(patient, days_in_bed=0)
        if patient.switch(settings.WEEKLY_HEALING.key):
            ledger.store(patient, (replace(wound, value=wound.value + 1) for wound in wounds_of(patient)))
            self.worsened(patient, f"{patient.name} breaks the week of bed rest, and each wound grows by 1.")

    def days_rested(self, case: Case) -> int:
        return health_of(case).days_in_bed

    def takes_care(self, case: Case, activity: Activity) -> bool:
        """Care adds nothing to a week's healing, but still tends those below 0 and mends ability damage."""
        if not super().takes_care(case, activity):
            return False
        weekly = case.switch(settings.WEEKLY_HEALING.key)
        return not weekly or self.needs_first_aid(case) or any(case.creature.status.ability_damage.values())

    def begin_day(self, patient: Patient, day: Day) -> None:
        if day.activity == "strenuous" and patient.awake:
            self._strain_bandages(patient)
        if day.activity != "bed":
            self._break_week(patient)

    def natural_healing(self, case: Case, day: Day) -> int:
        return case.body.level if case.switch(settings.WEEKLY_HEALING.key) else super().natural_healing(case, day)

    def heal_naturally(self, patient: Patient, day: Day) -> str:
        if patient.switch(settings.WEEKLY_HEALING.key):
            if day.activity != "bed":
                return "only a whole week of bed rest heals"
            days = health_of(patient).days_in_bed + 1
            change(patient, days_in_bed=days % WEEK)
            if days < WEEK:
                return f"day {days} of the {WEEK} in bed that healing takes"
        return super().heal_naturally(patient, day)

    def healing_summary(self, case: Case) -> str:
        if case.switch(settings.WEEKLY_HEALING.key):
            return f"{WEEK} days of bed rest in a row heal {case.body.level}, shared among the wounds"
        rounding = "" if case.game.rules[settings.HEALING.key] == "exact" else ", each share rounded up"
        return f"{super().healing_summary(case)}; the wounds share it{rounding}"

    # The table's last word

    def hand_fields(self, case: Case) -> list[HandField]:
        health, fields = health_of(case), super().hand_fields(case)
        if case.switch(settings.EXCEED_CON.key):
            fields.append(HandField("staggered", "Staggered by wounds", health.overcome))
        if case.switch(settings.WEEKLY_HEALING.key):
            fields.append(HandField("days", "Days in bed this week", health.days_in_bed))
        return fields

    def set_damage(self, patient: Patient, damage: int) -> None:
        more = damage - self.damage(patient)
        if more > 0:
            self.record(patient, more, Blow("X", "other injuries"))
        else:
            self.erase(patient, -more, exactly=True)

    def set_by_hand(self, patient: Patient, values: Mapping[str, int]) -> None:
        health = health_of(patient)
        change(
            patient,
            fainted_until=None if values.get("unconscious") == 0 else health.fainted_until,
            overcome=bool(values.get("staggered", health.overcome)),
            days_in_bed=min(WEEK - 1, values.get("days", health.days_in_bed)),
        )
        super().set_by_hand(patient, values)
