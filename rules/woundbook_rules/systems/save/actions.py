"""What can be done only under the Damage Save."""

from woundbook_rules.actions.base import Action
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted, fold
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.mechanics.attacking import require_awake
from woundbook_rules.mechanics.revival import raise_dead
from woundbook_rules.state.game import Game
from woundbook_rules.systems.save import steps
from woundbook_rules.systems.save.margins import health_of
from woundbook_rules.systems.save.state import MAX_TRACKS, Track
from woundbook_rules.systems.save.tracks import find_track, track_named


def _patient(table: Table, target: int, verb: str) -> Patient:
    patient = table.patient(target)
    patient.system.refuse_unless(verb)
    return patient


def _within(track: Track | None) -> str:
    return f" in {track.name}" if track else ""


class RollDamageSave(Action, frozen=True):
    """Against a typed DC, for the body or for a named track."""

    target: int
    dc: int
    track: str = ""

    def label(self, game: Game) -> str:
        return f"{game.creature(self.target).name}’s {self.track or 'damage'} save"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "save")
        if patient.dead:
            raise Refusal(f"{patient.name} is dead.")
        steps.roll_save(patient, self.dc, track_named(patient, self.track))


class ClearHead(Action, frozen=True):
    target: int
    track: str = ""

    def label(self, game: Game) -> str:
        return "Clear head"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "clear")
        require_awake(patient)
        track = track_named(patient, self.track)
        if track and not steps.actions_allowed(patient, track):
            raise Refusal(f"At {track.steps[track.step]}, {patient.name} has no actions{_within(track)}.")
        dazed = (track or health_of(patient)).dazed
        steps.spend_actions(patient, dazed, track, dazed=False)
        does = "takes an action to clear their head" if dazed else "is not dazed"
        patient.log(f"{patient.name} {does}{_within(track)}.")


class StandUp(Action, frozen=True):
    target: int

    def label(self, game: Game) -> str:
        return "Stand up"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "stand")
        require_awake(patient)
        prone = health_of(patient).prone
        steps.spend_actions(patient, prone, prone=False)
        patient.log(f"{patient.name} {'takes an action to stand up' if prone else 'is not prone'}.")


class Sprint(Action, frozen=True):
    target: int

    def label(self, game: Game) -> str:
        return "Run"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "sprint")
        patient.system.take_action(patient, "A run")
        patient.log(f"{patient.name} runs, which takes both actions.")


class SpendActions(Action, frozen=True):
    """A count below 0 gives actions back."""

    target: int
    count: int = 1
    track: str = ""

    def label(self, game: Game) -> str:
        return "Use an action" if self.count > 0 else "Give back an action"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "act")
        steps.spend_actions(patient, self.count, track_named(patient, self.track))
        track = track_named(patient, self.track)
        used, allowed = steps.actions_used(patient, track), steps.actions_allowed(patient, track)
        patient.log(f"{patient.name} has used {used} of {counted(allowed, 'action')}{_within(track)} this round.")


class RecoverStep(Action, frozen=True):
    target: int
    track: str = ""

    def label(self, game: Game) -> str:
        return "Recover a step"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "recover")
        track = track_named(patient, self.track)
        if track is None and patient.dead:
            raise_dead(patient, patient.system.thresholds(patient).dies - 1)
        elif not (track or health_of(patient)).step:
            raise Refusal(f"{patient.name} has no step to recover{f' on {track.name}' if track else ''}.")
        elif track is None:
            steps.move_to(patient, health_of(patient).step - 1)
            patient.log(f"By hand, {patient.name} recovers a step.")
        else:
            steps.put_track(patient, replace(track, step=track.step - 1))
            patient.log(f"By hand, {patient.name}’s {track.name} goes back to {track.steps[track.step - 1]}.")


class SetTrack(Action, frozen=True):
    """Adds a track, or gives the one of that name new step names and a new bonus."""

    target: int
    track: Track

    def label(self, game: Game) -> str:
        return f"Track {self.track.name}"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "track")
        tracks = health_of(patient).tracks
        if fold(self.track.name) in ("", "body"):
            raise Refusal("A track needs a name, and “Body” is taken.")
        if old := find_track(patient, self.track.name):
            steps.put_track(
                patient, replace(old, steps=self.track.steps, figure=self.track.figure, bonus=self.track.bonus)
            )
        elif len(tracks) < MAX_TRACKS:
            steps.change(patient, tracks=(*tracks, self.track))
        else:
            raise Refusal(f"A creature can have at most {MAX_TRACKS} tracks.")
        patient.log(f"{patient.name} has a {self.track.name} track: {', '.join(self.track.steps)}.")


class RemoveTrack(Action, frozen=True):
    target: int
    track: str

    def label(self, game: Game) -> str:
        return f"Remove track {self.track}"

    def apply(self, table: Table) -> None:
        patient = _patient(table, self.target, "untrack")
        track = track_named(patient, self.track)
        if track is None:
            raise Refusal("Name a further track. The body’s cannot be removed.")
        steps.change(patient, tracks=tuple(other for other in health_of(patient).tracks if other is not track))
        patient.log(f"{patient.name}’s {track.name} track is removed.")
