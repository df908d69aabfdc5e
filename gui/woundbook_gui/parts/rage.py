"""Someone with an ability that changes their Constitution, such as a rage, in whichever temper they are not in now."""

from collections.abc import Iterator
from typing import NamedTuple

from woundbook_rules.base.record import replace
from woundbook_rules.base.text import capitalized
from woundbook_rules.content import steps as s
from woundbook_rules.content.conditions import ALWAYS
from woundbook_rules.content.describing import rules_text, scope_at
from woundbook_rules.content.rules import Change, Quality, Trigger
from woundbook_rules.content.step_reader import read_steps
from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics.effects import usual_duration
from woundbook_rules.model.status import Effect
from woundbook_rules.sheet.pool import AtWork, at_work
from woundbook_rules.sheet.sheet import Sheet


class Temper(NamedTuple):
    """`afterwards` is what the end of the effect brings."""

    name: str
    being: Being
    seconds: int | None = None
    afterwards: str = ""


def other_temper(being: Being) -> Temper | None:
    """The same creature under the real effect, or without it if it is under it already."""
    sheet = being.body
    if entry := next(_upon(sheet), None):
        state = _state(entry)
        return Temper(
            f"Not {state}" if state else f"Without {entry.effect.name}", calm(being), None, _after(sheet, entry)
        )
    if entry := next(_at_hand(sheet), None):
        under = with_effects(being, (*being.creature.status.effects, entry.effect))
        name = capitalized(_state(entry)) or f"With {entry.effect.name}"
        return Temper(name, under, usual_duration(being, entry.effect), _after(sheet, entry))
    return None


def calm(being: Being) -> Being:
    upon = [entry.effect for entry in _upon(being.body)]
    return with_effects(being, tuple(each for each in being.creature.status.effects if each not in upon))


def with_effects(being: Being, effects: tuple[Effect, ...]) -> Being:
    return Being(being.game, replace(being.creature, status=replace(being.creature.status, effects=effects)))


def _is_temper(entry: AtWork) -> bool:
    welcome = entry.definition is not None and not entry.definition.harmful
    return welcome and any(isinstance(rule, Change) and rule.target == "con" for rule in entry.rules)


def _at_hand(sheet: Sheet) -> Iterator[AtWork]:
    for use in sheet.uses:
        for step in s.walk(read_steps(use.definition.script)):
            known = sheet.library.effects.find(step.effect) if isinstance(step, s.Apply) else None
            if known and _is_temper(entry := at_work(Effect(known.name, level=use.level), sheet.library)):
                yield entry


def _upon(sheet: Sheet) -> Iterator[AtWork]:
    own = {entry.effect.name for entry in _at_hand(sheet)}
    for entry in (at_work(effect, sheet.library) for effect in sheet.status.effects):
        if entry.definition and _is_temper(entry) and (entry.effect.name in own or entry.definition.kind == "ability"):
            yield entry


def _state(entry: AtWork) -> str:
    """The word of its rule `is …`."""
    tags = (rule.tag for rule in entry.rules if isinstance(rule, Quality))
    return next((tag.removeprefix("is:") for tag in tags if tag.startswith("is:")), "")


def _after(sheet: Sheet, entry: AtWork) -> str:
    endings = (rule for rule in entry.rules if isinstance(rule, Trigger) and rule.event in ("end", "expiry"))
    due = [replace(rule, when=ALWAYS) for rule in endings if sheet.holds(rule.when, entry.grant())]
    return rules_text(due, scope_at(sheet, entry.effect.level))
