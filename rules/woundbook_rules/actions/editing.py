"""What every lasting change to a sheet has in common."""

from woundbook_rules.actions.base import Action
from woundbook_rules.engine.table import Patient, Table
from woundbook_rules.sheet.build import Build
from woundbook_rules.sheet.changes import changes
from woundbook_rules.sheet.idle import newly_without_effect
from woundbook_rules.sheet.sheet import Sheet, sheet_of
from woundbook_rules.state.game import Game


def rebuild(patient: Patient, build: Build, reason: str = "") -> None:
    """Gives it the build, and says in the journal what differs."""
    if build != patient.creature.build:
        before, after = patient.body, sheet_of(build, patient.creature.status, patient.game.homebrew)
        why = f" ({reason})" if reason else ""
        patient.edit(f"{patient.name}: {changes(before, after)}{why}.", build=build)
        for warning in newly_without_effect(before, after):
            patient.log(warning)


class EditSheet(Action, frozen=True):
    """A lasting change. `edited` is pure, so a dialog can also use it on a draft."""

    target: int

    def what(self) -> str:
        raise NotImplementedError

    def edited(self, sheet: Sheet) -> Build:
        raise NotImplementedError

    def label(self, game: Game) -> str:
        return f"{self.what()} ({game.creature(self.target).name})"

    def apply(self, table: Table) -> None:
        patient = table.patient(self.target)
        rebuild(patient, self.edited(patient.body))


class Rebuild(EditSheet, frozen=True):
    """A whole build, as a dialog has drafted it."""

    build: Build
    title: str = "Edit the sheet"

    def what(self) -> str:
        return self.title

    def edited(self, sheet: Sheet) -> Build:
        return self.build
