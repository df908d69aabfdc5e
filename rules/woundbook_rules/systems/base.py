"""What a damage system has to answer. A system holds no state: that is in each creature's `health`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from woundbook_rules.base.errors import Refusal
from woundbook_rules.mechanics.healer import FIRST_AID_DC

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from woundbook_rules.engine.case import Case
    from woundbook_rules.engine.table import Patient
    from woundbook_rules.mechanics.harm import Blow, Part
    from woundbook_rules.sheet.sheet import Injury
    from woundbook_rules.state.regimen import Activity, Day
    from woundbook_rules.state.settings import Setting
    from woundbook_rules.systems.health import Health
    from woundbook_rules.systems.standing import Band, HandField, Standing, Thresholds


class System(ABC):
    """Methods that take a `Case` only read. Those that take a `Patient` are never called for the dead."""

    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    manual_page: ClassVar[str]
    settings: ClassVar[tuple[Setting, ...]]
    verbs: ClassVar[frozenset[str]]
    """Its quick-entry verbs, beyond those of every system."""
    damage_name: ClassVar[str] = "Damage"
    nonlethal_name: ClassVar[str] = "Nonlethal"
    example_blow: ClassVar[str] = "hit 7"
    counts_points: ClassVar[bool] = True
    uses_hit_points: ClassVar[bool] = False
    rolls_temporary: ClassVar[bool] = True
    care_doubles_abilities: ClassVar[bool] = False
    has_care: ClassVar[bool] = True
    takes_herbs: ClassVar[bool] = False

    # Reading the state

    @abstractmethod
    def unhurt(self) -> Health: ...

    @abstractmethod
    def damage(self, case: Case) -> int:
        """Lethal damage as one number, 0 when unhurt."""

    @abstractmethod
    def nonlethal(self, case: Case) -> int: ...

    @abstractmethod
    def thresholds(self, case: Case) -> Thresholds: ...

    def endurance(self, case: Case) -> str:
        """What it can take, in a few words."""
        limits = self.thresholds(case)
        return f"drops at {limits.drops} {self.damage_name.lower()}, dies at {limits.dies}"

    @abstractmethod
    def bands(self, case: Case) -> list[Band]:
        """The named ranges of `damage`, mildest first, up to the last at which it lives."""

    @abstractmethod
    def is_dying(self, case: Case) -> bool: ...

    @abstractmethod
    def conditions(self, case: Case) -> set[str]: ...

    @abstractmethod
    def injury(self, case: Case) -> Injury:
        """What the state does to the sheet's figures."""

    @abstractmethod
    def standing(self, case: Case) -> Standing: ...

    @abstractmethod
    def headline(self, case: Case) -> str:
        """The state in a few words, for the journal and for screen readers."""

    @abstractmethod
    def report(self, case: Case) -> dict[str, object]:
        """The `damage` object of the command line's JSON."""

    # Being hurt and helped

    def check_blow(self, case: Case, blow: Blow) -> None:
        """Refuses damage that the system cannot record."""

    @abstractmethod
    def take(self, patient: Patient, amount: int, blow: Blow, notes: list[str]) -> None:
        """Damage, after damage reduction."""

    def take_together(self, patient: Patient, parts: Sequence[Part]) -> None:
        """The parts of one hit, such as a sword's edge and its flame."""
        for part in parts:
            if not patient.dead:
                self.take(patient, *part)

    @abstractmethod
    def cure(self, patient: Patient, amount: int, cause: str) -> None: ...

    @abstractmethod
    def fast_heal(self, patient: Patient, amount: int) -> None: ...

    @abstractmethod
    def exert(self, patient: Patient) -> None: ...

    def use_body(self, patient: Patient) -> None:
        """A check that goes by Strength or Dexterity, which is less than an exertion."""

    def check_double(self, case: Case, what: str) -> None:
        """Refuses `what`, which fills the round, to someone too hurt for that."""

    def take_action(self, patient: Patient, double: str = "") -> None:
        """Before an attack or a spell. `double` names it if it fills the round, and may be refused."""

    @abstractmethod
    def needs_first_aid(self, case: Case) -> bool: ...

    def first_aid_dc(self, case: Case) -> int:
        return FIRST_AID_DC

    def needs_kit(self, case: Case) -> bool:
        return False

    @abstractmethod
    def stabilize(self, patient: Patient) -> None:
        """After a successful Heal check."""

    @abstractmethod
    def settle(self, patient: Patient, before: Case) -> None:
        """Keeps the damage and recomputes all else, after the sheet or the rules have changed."""

    # Time. One instant runs `each_round`, `worsen`, `owed_saves` and `mend`; each looks at its own timers.

    @abstractmethod
    def next_due(self, case: Case) -> int | None: ...

    def needs_rounds(self, case: Case) -> bool:
        return self.is_dying(case)

    @abstractmethod
    def each_round(self, patient: Patient) -> None: ...

    def worsen(self, patient: Patient) -> None:
        """What gets worse by the clock, with no roll."""

    def owed_saves(self, patient: Patient) -> None:
        """Rolls that fall due by the clock."""

    @abstractmethod
    def mend(self, patient: Patient) -> None:
        """What gets better by the clock."""

    @abstractmethod
    def restart_timers(self, patient: Patient) -> None:
        """On being raised: nothing is owed for the time spent dead."""

    # Rest

    def takes_care(self, case: Case, activity: Activity) -> bool:
        """Whether a daily care check could do anything."""
        return self.has_care and case.living

    def hurt_by_effort(self, case: Case) -> bool:
        """Whether each physical action would do harm until first aid is given, which rules out a strenuous day."""
        return False

    def receive_care(self, patient: Patient, herbs: int) -> int:
        """After a successful care check. Returns what it adds to the day's healing."""
        return 0

    def begin_day(self, patient: Patient, day: Day) -> None:
        """A rest day starts."""

    @abstractmethod
    def heal_naturally(self, patient: Patient, day: Day) -> str:
        """For the hurt and living, at the end of a night or day. Returns why it healed nothing, if so."""

    def days_rested(self, case: Case) -> int:
        """Days counted toward healing that takes several."""
        return 0

    def rested(self, patient: Patient) -> None:
        """A whole night or day has passed, hurt or not."""

    def after_day(self, patient: Patient) -> None:
        """A rest day is over, whole or cut short."""

    @abstractmethod
    def healing_summary(self, case: Case) -> str:
        """What rest heals for this creature, in a line."""

    # The table's last word

    @abstractmethod
    def hand_fields(self, case: Case) -> list[HandField]:
        """Every system has `damage`, `stable` and `unconscious`."""

    @abstractmethod
    def set_by_hand(self, patient: Patient, values: Mapping[str, int]) -> None:
        """Sets some of `hand_fields`, with no rolls, and derives the rest."""

    def refuse_unless(self, verb: str) -> None:
        if verb not in self.verbs:
            raise Refusal(f"“{verb}” is not part of {self.name}.")
