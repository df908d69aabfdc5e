"""A game's state for the command line: as JSON for programs, and as plain text for people."""

from collections.abc import Iterable

from woundbook_rules.base.clock import spell_time
from woundbook_rules.base.rolls import Roll
from woundbook_rules.base.text import signed
from woundbook_rules.engine.case import Case, cases
from woundbook_rules.sheet.basics import ABILITIES
from woundbook_rules.state.game import Game
from woundbook_rules.state.journal import Entry
from woundbook_rules.systems.registry import SYSTEMS
from woundbook_rules.systems.wounds.describe import wound_next, wound_state
from woundbook_rules.systems.wounds.state import WoundsHealth

_FIGURES = ("hp_max", "ac", "touch", "flat_footed", "fort", "ref", "will", "init", "bab", "grapple", "speed")


def report(game: Game, rolls: Iterable[Roll] = (), error: str | None = None) -> dict[str, object]:
    return {
        "ok": error is None,
        "error": error,
        "system": game.system,
        "seconds": game.seconds,
        "selected": None if game.selected is None else game.creature(game.selected).name,
        "rolls": [
            {"sides": sides, "face": face, "dc": roll.request.dc, "why": roll.request.why}
            for roll in rolls
            for sides, face in zip(roll.request.dice.sides, roll.answer.faces, strict=False)
        ],
        "creatures": [creature_report(case) for case in cases(game)],
    }


def creature_report(case: Case) -> dict[str, object]:
    sheet = case.sheet
    return {
        "name": case.name,
        "side": case.creature.side,
        "size": sheet.size,
        "conditions": sorted(case.conditions),
        **{ability: sheet.score(ability) for ability in ABILITIES},
        **{key: sheet.figure(key).total for key in _FIGURES},
        "skills": {skill.name: skill.figure.total for skill in sheet.skills},
        "damage": case.system.report(case),
    }


def entry_text(entry: Entry) -> str:
    return f"{entry.text} [{entry.change}]" if entry.change else entry.text


def state_text(game: Game) -> str:
    lines = [f"{spell_time(game.seconds)} · {SYSTEMS[game.system].name}"]
    for case in cases(game):
        lines += ["", *_creature_lines(case)]
    return "\n".join(lines)


def _creature_lines(case: Case) -> list[str]:
    sheet, standing = case.sheet, case.standing
    total = {key: sheet.figure(key).total for key in _FIGURES}
    details = [
        case.headline,
        standing.follows,
        standing.coming,
        ", ".join(sorted(case.conditions)) and f"Conditions: {', '.join(sorted(case.conditions))}",
        f"AC {total['ac']} (touch {total['touch']}, flat-footed {total['flat_footed']}) · "
        + " · ".join(f"{key.capitalize()} {signed(total[key])}" for key in ("init", "fort", "ref", "will")),
    ]
    if isinstance(case.health, WoundsHealth):
        for place, wound in enumerate(case.health.wounds, 1):
            facts = [str(wound), wound.cause, wound_state(wound), wound_next(case, wound)]
            details.append(f"{place}. {' · '.join(filter(None, facts))}")
    side = " (foe)" if case.creature.side == "foe" else ""
    return [f"{case.name}{side} · {sheet.summary}", *(f"  {line}" for line in details if line)]
