"""Starting and ending buffs and conditions."""

from collections.abc import Callable

from woundbook_rules.base.clock import ROUND, checked_span, duration_text
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.content.library import name_key
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.table import Actor
from woundbook_rules.mechanics.temporary import drop_temporary, grant_temporary
from woundbook_rules.model.definitions import EffectDefinition
from woundbook_rules.model.modifiers import Modifier
from woundbook_rules.model.status import Effect
from woundbook_rules.sheet.choices import checked_choice
from woundbook_rules.sheet.sheet import sheet_of


def usual_duration(being: Being, definition: EffectDefinition, effect: Effect) -> int | None:
    if (duration := definition.duration) is None:
        return None
    seconds = duration.seconds + duration.per_level * effect.level
    if duration.ability:
        status = being.creature.status
        others = tuple(other for other in status.effects if other.name != effect.name)
        under_it = sheet_of(being.creature.build, replace(status, effects=(*others, effect)), being.game.homebrew)
        seconds += ROUND * under_it.modifier(duration.ability)
    return max(ROUND, seconds)


def start_effect(
    actor: Actor,
    name: str,
    seconds: int | None = None,
    level: int | None = None,
    choice: str = "",
    modifiers: tuple[Modifier, ...] = (),
    *,
    lasting: bool = False,
) -> None:
    """With no `seconds` it has its usual duration, or if `lasting` none. With `modifiers` the name may be any."""
    library, status = actor.body.library, actor.creature.status
    definition = (library.effects.find(name) or EffectDefinition(name)) if modifiers else library.effects.require(name)
    if seconds is not None and not checked_span(seconds):
        raise Refusal("An effect must last at least a second.")
    choice = checked_choice(library, definition.name, definition.choose, choice)
    effect = Effect(definition.name, None, definition.level if level is None else level, choice, modifiers)
    if seconds is None and not lasting:
        seconds = usual_duration(actor, definition, effect)
    # The same effect again does not add up: one is kept, and lasts as long as the later.
    twins = [other for other in status.effects if replace(other, ends_at=None) == effect]
    ends = [None if seconds is None else actor.now + seconds, *(twin.ends_at for twin in twins)]
    effect = replace(effect, ends_at=None if None in ends else max(end or 0 for end in ends))
    kept = tuple(other for other in status.effects if other not in twins)
    span = "" if effect.ends_at is None else f" for {duration_text(effect.ends_at - actor.now)}"
    state = f"is {effect.title.lower()}" if definition.kind == "condition" else f"is under {effect.title}"
    actor.edit(f"{actor.name} {state}{span}.", status=replace(status, effects=(*kept, effect)))
    if definition.temporary and not actor.dead:
        grant_temporary(actor, definition.temporary.at(effect.level), seconds, definition.name)


def effects_named(name: str) -> Callable[[Effect], bool]:
    return lambda effect: name_key(name) in (name_key(effect.name), name_key(effect.title))


def end_effects(actor: Actor, which: Callable[[Effect], bool]) -> bool:
    """Ends those that match, starts what follows them, and says whether any did match."""
    status, body = actor.creature.status, actor.body
    if not (ended := [effect for effect in status.effects if which(effect)]):
        return False
    kept = tuple(effect for effect in status.effects if not which(effect))
    titles = list(dict.fromkeys(effect.title for effect in ended))
    text = f"{listed(titles)} {'ends' if len(titles) == 1 else 'end'} for {actor.name}."
    actor.edit(text, status=replace(status, effects=kept))
    for name in dict.fromkeys(effect.name for effect in ended if not any(map(effects_named(effect.name), kept))):
        drop_temporary(actor, name)
        definition = body.library.effects.find(name)
        sequel = body.library.effects.find(definition.then) if definition else None
        spared = actor.dead or (sequel is not None and sequel.name == "Fatigued" and body.has("tireless"))
        if definition and sequel and not spared and not sequel.choose and not _comes_round(actor, definition):
            start_effect(actor, sequel.name, definition.then_seconds or None)
    return True


def _comes_round(actor: Actor, definition: EffectDefinition) -> bool:
    """Whether homebrew effects that follow one another lead back to this one, and so would never end."""
    seen: set[str] = set()
    step: EffectDefinition | None = definition
    while step and step.name not in seen:
        seen.add(step.name)
        step = actor.body.library.effects.find(step.then)
    return step is not None and step.name == definition.name
