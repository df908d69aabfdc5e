"""Hurting and curing a creature under any system. Attacks, spells and typed lines all come through here."""

from collections.abc import Sequence

from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.engine.blow import Blow, BlowPart
from woundbook_rules.engine.table import Actor
from woundbook_rules.model.basics import ABILITY_NAMES, Ability, DamageType
from woundbook_rules.sheet.figures import score_to_lose

_WEAPON_QUALITY: dict[DamageType | None, str] = {"B": "bludgeoning", "S": "slashing", "P": "piercing"}


def protection(actor: Actor, blow: Blow) -> int:
    if blow.energy:
        return actor.sheet.resistance(blow.energy)
    if blow.from_weapon:
        return actor.sheet.damage_reduction(blow.qualities | {_WEAPON_QUALITY.get(blow.type, "")})
    return 0


def strike(actor: Actor, amount: int, blow: Blow) -> None:
    """Deals damage that has been rolled: damage reduction or resistance first, then the game's system."""
    strike_together(actor, [(amount, blow)])


def strike_together(actor: Actor, blows: Sequence[tuple[int, Blow]]) -> None:
    """All the damage of one hit. Each part meets its own protection."""
    parts = []
    for amount, blow in blows:
        actor.system.check_blow(actor, blow)
        if actor.dead:
            actor.log(f"{actor.name} is already dead.")
            return
        if blow.nonlethal and not actor.living:
            actor.log(f"{actor.name} has no Constitution score, and takes no nonlethal damage.")
            continue
        stopped = min(amount, protection(actor, blow))
        notes = [blow.cause, blow.energy or ""]
        if stopped:
            notes.append(f"{'resistance' if blow.energy else 'DR'} stops {stopped}")
        parts.append(BlowPart(amount - stopped, blow, [note for note in notes if note]))
    if parts:
        actor.system.take_together(actor, parts)


def hit_text(actor: Actor, what: str, notes: list[str]) -> str:
    return f"{actor.name} takes {what}{' (' + '; '.join(notes) + ')' if notes else ''}."


def cure(actor: Actor, amount: int, cause: str = "") -> None:
    """Magical healing that has been rolled."""
    if actor.dead:
        actor.log(f"{actor.name} is dead, and healing does nothing.")
    elif amount > 0:
        actor.system.cure(actor, amount, cause or "magical healing")
    else:
        actor.log(f"{actor.name} is healed of nothing.")


def exert(actor: Actor) -> None:
    """A physical action: an attack, a spell with gestures, or more than a single move."""
    if not actor.dead:
        actor.system.exert(actor)


def lose_abilities(actor: Actor, losses: dict[Ability, int], cause: str = "", *, drain: bool = False) -> None:
    """Ability damage or drain. A score stops at 0, and a missing one loses nothing."""
    status = actor.creature.status
    lost = dict(status.lost(drain=drain))
    taken = {ability: min(points, score_to_lose(actor.body, ability)) for ability, points in losses.items()}
    for ability, points in taken.items():
        if points:
            lost[ability] = lost.get(ability, 0) + points
    words = listed(f"{points} {ABILITY_NAMES[ability]}" for ability, points in taken.items() if points) or "no ability"
    actor.edit(
        f"{actor.name} takes {words} {'drain' if drain else 'damage'}{f' ({cause})' if cause else ''}.",
        status=replace(status, **{"ability_drain" if drain else "ability_damage": lost}),
    )


def regain_abilities(actor: Actor, gains: dict[Ability, int], *, drain: bool = False) -> None:
    status = actor.creature.status
    lost = status.lost(drain=drain)
    regained = {ability: min(points, lost.get(ability, 0)) for ability, points in gains.items()}
    if words := listed(f"{points} {ABILITY_NAMES[ability]}" for ability, points in regained.items() if points):
        left = {ability: rest for ability, points in lost.items() if (rest := points - regained.get(ability, 0))}
        actor.edit(
            f"{actor.name} regains {words}.",
            status=replace(status, **{"ability_drain" if drain else "ability_damage": left}),
        )
