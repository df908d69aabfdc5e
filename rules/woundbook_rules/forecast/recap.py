"""Where a game stands and what is pending, for someone who comes back to it after a week."""

from woundbook_rules.base.clock import spell_moment
from woundbook_rules.base.text import capitalized
from woundbook_rules.engine.case import Case
from woundbook_rules.forecast.foresight import perils
from woundbook_rules.state.game import Game


def recap(game: Game) -> list[str]:
    """A line for the fight, if there is one, and for each party member with anything to tell, the dying first."""
    party = sorted((Case(game, creature) for creature in game.party), key=lambda case: not case.dying)
    lines = [line for case in party if (line := _line(case))]
    if fight := game.fight:
        acting = game.creature(fight.acting.creature).name
        lines.insert(0, f"A fight is in round {fight.round_at(game.seconds)}, and it is {acting}’s turn.")
    return lines


def _line(case: Case) -> str:
    status, now = case.creature.status, case.now
    if case.dead:
        return f"{case.name} is {'dead' if case.living else 'destroyed'}."
    parts = []
    coming = capitalized(case.standing.coming.removeprefix("Dying: ").rstrip("."))
    if coming or case.hurt or case.ailments or case.system.nonlethal(case) or case.system.conditions(case):
        parts += [f"{case.headline}.", f"{coming}." if coming else ""]
    parts += [f"{dose.poison.name}: a second save {spell_moment(dose.due_at, now)}." for dose in status.doses]
    levels_due = [level.due_at for level in status.negative_levels if level.due_at is not None]
    parts += [f"A negative level falls due {spell_moment(min(levels_due), now)}."] if levels_due else []
    parts += [
        f"{one.title} ends {spell_moment(one.ends_at, now)}." for one in status.effects if one.ends_at is not None
    ]
    parts += [peril.text for peril in perils(case)]
    return f"{case.name}: {' '.join(filter(None, parts))}" if parts else ""
