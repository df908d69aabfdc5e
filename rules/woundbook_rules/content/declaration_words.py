"""The lines of a declared damage system in plain words."""

from woundbook_rules.base.clock import DAY, HOUR, MINUTE, ROUND
from woundbook_rules.base.text import capitalized, counted, listed, signed
from woundbook_rules.content import declaration as d
from woundbook_rules.content.conditions import Condition
from woundbook_rules.content.formulas import Formula
from woundbook_rules.content.targets import figure_name

_UNITS = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (ROUND, "round"), (1, "second"))


def _spaced(part: Formula | Condition | str) -> str:
    text = part if isinstance(part, str) else part.text
    return text.replace(d.FULL, " at full").replace("hp at full", "hit points").replace("_", " ").replace("*", "×")


def _steps(steps: tuple[d.Step, ...], declared_counts: frozenset[str]) -> str:
    return "; ".join(_step(step, declared_counts) for step in steps)


def _step(step: d.Step, counts: frozenset[str]) -> str:
    match step:
        case d.Move() if step.pool in counts:
            return f"{_spaced(step.pool)} go {'down' if step.mends else 'up'} by {_spaced(step.amount)}"
        case d.Move():
            return f"{_spaced(step.pool)} {'+' if step.mends else '−'} {_spaced(step.amount)}"
        case d.Throw(save=""):
            return f"a {_spaced(step.target)}% chance {step.why}".strip()
        case d.Throw():
            bonus = f", adding {_spaced(step.bonus)}" if step.bonus else ""
            return f"{f'{figure_name(step.save)} save {step.why}'.strip()}, DC {_spaced(step.target)}{bonus}"
        case d.Enter():
            return f"{'no longer' if step.leaves else 'now'} {listed(step.states, 'or' if step.leaves else 'and')}"
        case d.Keep():
            return f"the result is {_spaced(step.amount)}"
        case d.Finish():
            return "death" if step.kills else "nothing more"
        case d.Ordinary():
            return step.text
    then, otherwise = (
        f"({_steps(part, counts)})" if len(part) > 1 else _steps(part, counts) for part in (step.then, step.otherwise)
    )
    return f"{'unless' if step.unless else 'if'} {_spaced(step.when)}, {then}{otherwise and f'; otherwise {otherwise}'}"


def consequences(stage: d.Stage) -> str:
    penalty = [f"{signed(stage.penalty)} on attacks and checks"] * bool(stage.penalty)
    return listed([*penalty, *stage.states, *map(str.lower, stage.effects)])


def _sentence(when: Condition, text: str) -> str:
    return capitalized(f"{_spaced(when)}: {text}." if when.clauses else f"{text}.")


def _every(seconds: int) -> str:
    unit, name = next(found for found in _UNITS if seconds % found[0] == 0)
    return f"Every {counted(seconds // unit, name).removeprefix('1 ')}"


def line_words(line: d.Line, counts: frozenset[str] = frozenset()) -> tuple[str, str]:
    """What it is about, and what it says. `counts` are the keys of the pools that count upward."""
    match line:
        case d.Pool():
            size = "counted up from 0" if line.size is None else f"starts at {_spaced(line.size)}"
            return line.name, _sentence(line.when, size + ", and is not lethal" * line.nonlethal)
        case d.Stage():
            return line.name, _sentence(line.when, consequences(line) or ("hindered" if line.hinders else "no penalty"))
        case d.Reaction():
            title = _every(line.period) if line.period else d.EVENTS[line.event]
            return title, _sentence(line.when, _steps(line.steps, counts))
        case d.State():
            return capitalized(line.name), "A state that steps can start, stop and test."
        case d.Scale():
            return "Scale", f"In charts and in a change of system, {_spaced(line.drops)} is like being down."
        case d.Switch():
            return "Defenses" if line.name.endswith("nothing") else "Critical hits", d.SWITCHES[line.name]
    return line.title, line.text
