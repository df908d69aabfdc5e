"""One character's rest as rows of a table: a row a day, and one more for each further roll that falls due."""

from typing import NamedTuple

from woundbook_gui.kit.models import Cell
from woundbook_gui.kit.theme import Tone
from woundbook_rules.base.clock import day_of, time_of_day
from woundbook_rules.base.rolls import Answer
from woundbook_rules.base.text import number
from woundbook_rules.engine.being import Being
from woundbook_rules.forecast.rest_plan import PlannedDay, RestPlan, Slot
from woundbook_rules.model.basics import ABILITIES
from woundbook_rules.model.regimen import Regimen

CARE, CARE_DICE = "care", "care-dice"
_MOST_WOUNDS_SHOWN = 6


class DayRow(NamedTuple):
    """`line` 0 is the day's own row. `befores` and `afters` hold the worst case, then the best."""

    day: int
    line: int
    regimen: Regimen
    slot: Slot | None
    care_dice: Slot | None
    befores: tuple[Being, Being]
    afters: tuple[Being, Being]
    notes: list[str]
    whole: bool


def day_rows(plan: RestPlan, creature: int) -> list[DayRow]:
    rows = []
    for day, best in enumerate(plan.best.days):
        worst = plan.worst.days[min(day, len(plan.worst.days) - 1)]
        slots = best.slots_for(creature)
        care_dice = next((slot for slot in slots if slot.key.kind == CARE_DICE), None)
        own: list[Slot | None] = [slot for slot in slots if slot is not care_dice]
        regimen = plan.rest.regimen_for(day, creature)
        befores, afters = _beings(worst, best, creature)
        notes, whole = best.report.notes[creature], best.report.whole
        rows += [
            DayRow(day, line, regimen, slot, None if line else care_dice, befores, afters, notes, whole)
            for line, slot in enumerate(own or [None])
        ]
    return rows


def _beings(worst: PlannedDay, best: PlannedDay, creature: int) -> tuple[tuple[Being, Being], tuple[Being, Being]]:
    before, after = Being.of(best.report.before, creature), Being.of(best.report.after, creature)
    if worst is best:
        return (before, before), (after, after)
    return (Being.of(worst.report.before, creature), before), (Being.of(worst.report.after, creature), after)


def day_cell(row: DayRow) -> Cell:
    """A day is named for the one on which it ends, as its healing comes then."""
    return Cell("" if row.line else str(day_of(row.befores[1].now) + 1), bold=True)


def _typed(answer: Answer) -> str:
    return " ".join(map(str, answer.faces)) if answer.declared is None else "pass" if answer.declared else "fail"


def die_cell(slot: Slot | None, *, brief: bool = False) -> Cell:
    if slot is None:
        return Cell(kind="text", enabled=False)
    roll, request = slot.roll, slot.roll.request
    tip = f"{request.who}, {request.why}: {request.dice}{request.against}"
    if not slot.known:
        count, sides = request.dice.groups[0]
        return Cell(placeholder=f"{count if count > 1 else ''}d{sides}", note="" if brief else request.needs, tip=tip)
    if brief or not request.can_fail:
        return Cell(_typed(roll.answer), tip=tip)
    total = roll.arithmetic.partition(" ")[2] if roll.answer.declared is None else ""
    note = f"{total} {'success' if roll.passed else 'failure'}".strip()
    return Cell(_typed(roll.answer), "good" if roll.passed else "danger", True, note, tip)


def roll_name_cell(row: DayRow) -> Cell:
    if row.slot is None:
        return Cell()
    request = row.slot.roll.request
    name = (
        "Care" if request.kind == CARE else f"{time_of_day(request.at)} {request.why.replace('against the ', 'for ')}"
    )
    name += "" if request.dc is None else f", DC {request.dc}"
    return Cell(name, tip=name)


def _measure(being: Being) -> str:
    return number(being.system.hit_points(being) if being.system.uses_hit_points else being.system.damage(being))


def _either(words: list[str], joint: str) -> str:
    return joint.join(dict.fromkeys(words))


def change_cell(row: DayRow) -> Cell:
    if row.line:
        return Cell()
    before, after = (_either([_measure(being) for being in beings], " … ") for beings in (row.befores, row.afters))
    sure = " … " not in after
    return Cell(after if " … " in before else f"{before} → {after}", "text" if sure else "muted", True)


def _state(being: Being) -> str:
    if (wounds := being.separate_wounds) and being.awake:
        more = " …" if len(wounds) > _MOST_WOUNDS_SHOWN else ""
        return " ".join(wound.name for wound in wounds[:_MOST_WOUNDS_SHOWN]) + more
    return being.standing.title


def state_cell(row: DayRow) -> Cell:
    if row.line:
        return Cell()
    worst, best = row.afters
    state = _state(best) if worst is best else _either([_state(worst), _state(best)], " or ")
    notes = [*row.notes, *([] if row.whole else [f"time halts at {time_of_day(best.now)}"])]
    for ability in ABILITIES:
        if (was := row.befores[1].body.score(ability)) != (now := best.body.score(ability)):
            notes.append(f"{ability.capitalize()} {was} → {now}")
    why = "; ".join(notes)
    tone: Tone = "danger" if best.dead or best.dying else "text"
    return Cell(state, tone, note=why and f"· {why}", tip=f"{state}\n{why}".strip())
