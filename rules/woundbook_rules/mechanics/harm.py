"""Hurting and curing a creature under any system. Attacks, spells and typed lines all come through here."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import listed
from woundbook_rules.sheet.basics import ABILITY_NAMES, Ability, Energy
from woundbook_rules.sheet.figures import score_to_lose
from woundbook_rules.systems.wounds.state import WoundType

if TYPE_CHECKING:
    from woundbook_rules.engine.table import Patient


class Blow(Record, frozen=True):
    """What kind of damage it is. `qualities` (magic, silver, good) may overcome damage reduction."""

    type: WoundType | None = None
    cause: str = ""
    nonlethal: bool = False
    energy: Energy | None = None
    qualities: frozenset[str] = frozenset()

    @property
    def from_weapon(self) -> bool:
        return self.energy is None and self.type not in ("M", "X")


class Part(NamedTuple):
    """What is left of one kind of a hit's damage after protection, with notes for the journal."""

    amount: int
    blow: Blow
    notes: list[str]


_WEAPON_QUALITY: dict[WoundType | None, str] = {"B": "bludgeoning", "S": "slashing", "P": "piercing"}


def protection(patient: "Patient", blow: Blow) -> int:
    if blow.energy:
        return patient.sheet.resistance(blow.energy)
    if blow.from_weapon:
        return patient.sheet.damage_reduction(blow.qualities | {_WEAPON_QUALITY.get(blow.type, "")})
    return 0


def strike(patient: "Patient", amount: int, blow: Blow) -> None:
    """Deals damage that has been rolled: damage reduction or resistance first, then the game's system."""
    strike_together(patient, [(amount, blow)])


def strike_together(patient: "Patient", blows: Sequence[tuple[int, Blow]]) -> None:
    """All the damage of one hit. Each part meets its own protection."""
    parts = []
    for amount, blow in blows:
        patient.system.check_blow(patient, blow)
        if patient.dead:
            patient.log(f"{patient.name} is already dead.")
            return
        if blow.nonlethal and not patient.living:
            patient.log(f"{patient.name} has no Constitution score, and takes no nonlethal damage.")
            continue
        stopped = min(amount, protection(patient, blow))
        notes = [blow.cause, blow.energy or ""]
        if stopped:
            notes.append(f"{'resistance' if blow.energy else 'DR'} stops {stopped}")
        parts.append(Part(amount - stopped, blow, [note for note in notes if note]))
    if parts:
        patient.system.take_together(patient, parts)


def hit_text(patient: "Patient", what: str, notes: list[str]) -> str:
    return f"{patient.name} takes {what}{' (' + '; '.join(notes) + ')' if notes else ''}."


def cure(patient: "Patient", amount: int, cause: str = "") -> None:
    """Magical healing that has been rolled."""
    if patient.dead:
        patient.log(f"{patient.name} is dead, and healing does nothing.")
    elif amount > 0:
        patient.system.cure(patient, amount, cause or "magical healing")
    else:
        patient.log(f"{patient.name} is healed of nothing.")


def exert(patient: "Patient") -> None:
    """A physical action: an attack, a spell with gestures, or more than a single move."""
    if not patient.dead:
        patient.system.exert(patient)


def lose_abilities(patient: "Patient", losses: dict[Ability, int], cause: str = "", *, drain: bool = False) -> None:
    """Ability damage or drain. A score stops at 0, and a missing one loses nothing."""
    status = patient.creature.status
    lost = dict(status.lost(drain=drain))
    taken = {ability: min(points, score_to_lose(patient.body, ability)) for ability, points in losses.items()}
    for ability, points in taken.items():
        if points:
            lost[ability] = lost.get(ability, 0) + points
    words = listed(f"{points} {ABILITY_NAMES[ability]}" for ability, points in taken.items() if points) or "no ability"
    patient.edit(
        f"{patient.name} takes {words} {'drain' if drain else 'damage'}{f' ({cause})' if cause else ''}.",
        status=replace(status, **{"ability_drain" if drain else "ability_damage": lost}),
    )


def regain_abilities(patient: "Patient", gains: dict[Ability, int], *, drain: bool = False) -> None:
    status = patient.creature.status
    lost = status.lost(drain=drain)
    regained = {ability: min(points, lost.get(ability, 0)) for ability, points in gains.items()}
    if words := listed(f"{points} {ABILITY_NAMES[ability]}" for ability, points in regained.items() if points):
        left = {ability: rest for ability, points in lost.items() if (rest := points - regained.get(ability, 0))}
        patient.edit(
            f"{patient.name} regains {words}.",
            status=replace(status, **{"ability_drain" if drain else "ability_damage": left}),
        )
