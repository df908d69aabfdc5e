"""The Damage Save: a hit takes a save, and failures cost actions in place of points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import is_due, spell_moment
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted, fold, signed
from woundbook_rules.mechanics.harm import Part, hit_text
from woundbook_rules.mechanics.temporary import soak
from woundbook_rules.sheet.sheet import Injury
from woundbook_rules.systems.base import System
from woundbook_rules.systems.save import steps
from woundbook_rules.systems.save.margins import bonus, dc_for, health_of
from woundbook_rules.systems.save.settings import CURE, DYING_ROUNDS, RECOVERY, SETTINGS
from woundbook_rules.systems.save.state import DEAD, DYING, INJURED, STEP_NAMES, UNHURT, SaveHealth
from woundbook_rules.systems.save.steps import change, move_to
from woundbook_rules.systems.standing import Band, HandField, Severity, Standing, Thresholds

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient
    from woundbook_rules.mechanics.harm import Blow
    from woundbook_rules.state.regimen import Day

SEVERITIES = (Severity.UNHURT, Severity.BAD, Severity.GRAVE, Severity.DOWN, Severity.DEAD)
ACTIONS_IN_WORDS = (
    "Two actions a round",
    "Two actions a round, but no double action",
    "One action a round",
    "No actions",
)


def _step(case: Case) -> int:
    return DEAD if case.dead else health_of(case).step


def _days_needed(case: Case) -> int:
    return case.numbers(RECOVERY.key)[health_of(case).step - 1]


class DamageSave(System):
    key = "save"
    name = "Damage Save"
    summary = "Each hit takes a save. Failing it costs actions, and there are no points to count."
    manual_page = "damage-save"
    settings = SETTINGS
    verbs = frozenset({"save", "clear", "stand", "recover", "track", "untrack", "act", "sprint"})
    damage_name = "Step"
    example_blow = "save 17"
    counts_points = False
    has_care = False

    def unhurt(self) -> SaveHealth:
        return SaveHealth()

    def damage(self, case: Case) -> int:
        return health_of(case).step

    def nonlethal(self, case: Case) -> int:
        return 0

    def thresholds(self, case: Case) -> Thresholds:
        return Thresholds(INJURED, DYING, DEAD if case.living else DYING)

    def endurance(self, case: Case) -> str:
        return f"damage save {signed(bonus(case))}"

    def bands(self, case: Case) -> list[Band]:
        return [Band(STEP_NAMES[step], STEP_NAMES[step], step, step, SEVERITIES[step]) for step in range(INJURED, DEAD)]

    def is_dying(self, case: Case) -> bool:
        health = health_of(case)
        return health.step == DYING and not health.stable

    def conditions(self, case: Case) -> set[str]:
        health = health_of(case)
        flags = {
            "unconscious": health.step == DYING or health.out_until is not None,
            "dying": self.is_dying(case),
            "stable": health.stable,
            "dazed": health.dazed,
            "prone": health.prone,
        }
        return {name for name, holds in flags.items() if holds}

    def injury(self, case: Case) -> Injury:
        conditions = self.conditions(case)
        on_sheet = {"unconscious": "unconscious", "dazed": "flat-footed", "prone": "prone"}
        return Injury(conditions=tuple(shown for name, shown in on_sheet.items() if name in conditions))

    def standing(self, case: Case) -> Standing:
        step = _step(case)
        if case.dead:
            return Standing("Dead" if case.living else "Destroyed", "Dead", "", Severity.DEAD, 0)
        health = health_of(case)
        name = "Stable" if health.stable else STEP_NAMES[step]
        detail = f"{counted(_days_needed(case) - health.days_rested, 'day')} of rest to go up a step"
        follows = f"{ACTIONS_IN_WORDS[step]}." if case.awake else "Unconscious: no actions."
        return Standing(
            name,
            name,
            detail if step and case.living and not case.dying else "",
            SEVERITIES[step],
            1 - step / DEAD,
            follows,
            self._coming(case),
        )

    def _coming(self, case: Case) -> str:
        health, rounds = health_of(case), case.number(DYING_ROUNDS.key)
        if case.dying:
            left = counted(max(1, rounds - health.rounds_dying), "round")
            return f"Dying: dead in {left}" if rounds else "Dying: the table decides when"
        if health.out_until is not None and health.step < DYING:
            return f"Wakes {spell_moment(health.out_until, case.now)}"
        return ""

    def headline(self, case: Case) -> str:
        health = health_of(case)
        flags = {
            "stable": health.stable,
            "knocked out": health.out_until is not None,
            "dazed": health.dazed,
            "prone": health.prone,
        }
        return ", ".join([STEP_NAMES[_step(case)], *(word for word, holds in flags.items() if holds and not case.dead)])

    def report(self, case: Case) -> dict[str, object]:
        return {
            "step": STEP_NAMES[_step(case)].lower(),
            "actions": steps.actions_allowed(case),
            "double_actions": steps.may_double(case),
            "tracks": {track.name: track.step for track in health_of(case).tracks},
            "track_actions": {track.name: steps.actions_left(case, track) for track in health_of(case).tracks},
            "dazed_tracks": [track.name for track in health_of(case).tracks if track.dazed],
            "temp": case.temporary_points,
        }

    def take(self, patient: Patient, amount: int, blow: Blow, notes: list[str]) -> None:
        self.take_together(patient, [Part(amount, blow, notes)])

    def take_together(self, patient: Patient, parts: Sequence[Part]) -> None:
        """One save for the whole hit. It is a weapon's if any part is, and lethal if any lethal part gets through."""
        amount = sum(part.amount for part in parts)
        weapon = any(part.blow.from_weapon for part in parts)
        nonlethal = all(part.blow.nonlethal for part in [part for part in parts if part.amount] or parts)
        notes = list(dict.fromkeys(note for part in parts for note in part.notes))
        left = soak(patient, amount)
        if left < amount:
            notes = [*notes, f"temporary hit points take {amount - left}"]
        patient.log(hit_text(patient, f"{left or 'no'} {'nonlethal ' if nonlethal else ''}damage", notes))
        if left:
            steps.roll_save(patient, dc_for(patient, left, weapon=weapon), nonlethal=nonlethal, weapon=weapon)

    def _lift(self, patient: Patient, points: int) -> int:
        """Stabilizes, lifts a step for each full share of healing, and returns the points left over."""
        lifted, spare = divmod(points, patient.number(CURE.key))
        self.stabilize(patient)
        move_to(patient, max(UNHURT, health_of(patient).step - lifted))
        if lifted:
            change(patient, out_until=None)
        return spare

    def cure(self, patient: Patient, amount: int, cause: str) -> None:
        self._lift(patient, amount)
        patient.log(f"{patient.name} is healed ({cause}, {amount}; a step takes {patient.number(CURE.key)}).")

    def fast_heal(self, patient: Patient, amount: int) -> None:
        spare = self._lift(patient, health_of(patient).fast_healed + amount)
        change(patient, fast_healed=spare if self.damage(patient) else 0)
        patient.log(f"{patient.name} has fast healing {amount}.")

    def exert(self, patient: Patient) -> None:
        """Effort does no harm here. What it costs is counted by `take_action`."""

    def check_double(self, case: Case, what: str) -> None:
        if not steps.may_double(case):
            state = STEP_NAMES[_step(case)].lower() if _step(case) else "unconscious"
            raise Refusal(f"{what} is a double action, and {case.name} is {state} and cannot take one.")

    def take_action(self, patient: Patient, double: str = "") -> None:
        if double:
            self.check_double(patient, double)
        steps.spend_actions(patient, 2 if double else 1)

    def needs_first_aid(self, case: Case) -> bool:
        return self.is_dying(case)

    def stabilize(self, patient: Patient) -> None:
        change(patient, stable=health_of(patient).step == DYING, rounds_dying=0)

    def settle(self, patient: Patient, before: Case) -> None:
        move_to(patient, health_of(patient).step)

    def next_due(self, case: Case) -> int | None:
        return health_of(case).out_until

    def needs_rounds(self, case: Case) -> bool:
        return self.is_dying(case) and case.number(DYING_ROUNDS.key) > 0

    def each_round(self, patient: Patient) -> None:
        rounds = health_of(patient).rounds_dying + 1
        change(patient, rounds_dying=rounds)
        if (left := patient.number(DYING_ROUNDS.key) - rounds) > 0:
            patient.log(f"{patient.name} has {counted(left, 'round')} to live.")
        else:
            patient.die()

    def mend(self, patient: Patient) -> None:
        if is_due(health_of(patient).out_until, patient.now):
            change(patient, out_until=None)
            patient.log(f"{patient.name}’s hour out cold is over.")

    def restart_timers(self, patient: Patient) -> None:
        change(patient, out_until=None)

    def heal_naturally(self, patient: Patient, day: Day) -> str:
        if day.activity in ("night", "strenuous"):
            return "no recovery on a strenuous day" if day.activity == "strenuous" else "recovery takes a whole day"
        days, needed = health_of(patient).days_rested + 1, _days_needed(patient)
        if days < needed:
            change(patient, days_rested=days)
            return f"day {days} of the {needed} that this step takes"
        move_to(patient, health_of(patient).step - 1)
        patient.log(f"{patient.name} recovers a step with rest.")
        return ""

    def days_rested(self, case: Case) -> int:
        return health_of(case).days_rested

    def rested(self, patient: Patient) -> None:
        health = health_of(patient)
        if (health.dazed or health.prone or any(track.dazed for track in health.tracks)) and patient.awake:
            tracks = tuple(replace(track, dazed=False) for track in health.tracks)
            change(patient, dazed=False, prone=False, tracks=tracks)
            patient.log(f"{patient.name} is up, with a clear head.")

    def healing_summary(self, case: Case) -> str:
        injured, wounded, dying = case.numbers(RECOVERY.key)
        return f"Days of rest to go up a step: injured {injured}, wounded {wounded}, dying and stable {dying}"

    def hand_fields(self, case: Case) -> list[HandField]:
        health = health_of(case)
        return [
            HandField("damage", "Step", health.step, STEP_NAMES[:DEAD]),
            HandField("stable", "Stable", health.stable),
            HandField("unconscious", "Knocked out", health.out_until is not None),
            HandField("dazed", "Dazed", health.dazed),
            HandField("prone", "Prone", health.prone),
            *(HandField(f"track:{fold(track.name)}", track.name, track.step, track.steps) for track in health.tracks),
            *(HandField(f"dazed:{fold(track.name)}", f"Dazed in {track.name}", track.dazed) for track in health.tracks),
        ]

    def set_by_hand(self, patient: Patient, values: Mapping[str, int]) -> None:
        move_to(patient, min(DEAD, values.get("damage", self.damage(patient))))
        health = health_of(patient)
        out = values.get("unconscious", health.out_until is not None) and health.step < DYING
        change(
            patient,
            stable=bool(values.get("stable", health.stable)) and health.step == DYING,
            out_until=(health.out_until or patient.now + steps.KNOCKED_OUT_FOR) if out else None,
            dazed=bool(values.get("dazed", health.dazed)),
            prone=bool(values.get("prone", health.prone)),
            tracks=tuple(
                replace(
                    track,
                    step=values.get(f"track:{fold(track.name)}", track.step),
                    dazed=bool(values.get(f"dazed:{fold(track.name)}", track.dazed)),
                )
                for track in health.tracks
            ),
        )
