"""What a half-typed line could become."""

from typing import NamedTuple

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import fold
from woundbook_rules.entry.parser import STEPS, split_name
from woundbook_rules.entry.verbs import BY_NAME, verbs_of
from woundbook_rules.model.game import Game

MOST_SUGGESTIONS = 30


class Suggestion(NamedTuple):
    """`line` replaces all that was typed; `hint` explains it."""

    line: str
    hint: str


def complete(typed: str, game: Game) -> list[Suggestion]:
    try:
        aimed_at, rest = split_name(typed, game)
    except Refusal:
        return []
    prefix = "" if aimed_at is None else f"{game.creature(aimed_at).name}: "
    name, space, argument = rest.lstrip().partition(" ")
    second, gap, more = argument.partition(" ")
    if any(spelling.startswith(fold(f"{name} {second}")) for spelling in BY_NAME if second):
        name, space, argument = f"{name} {second}", gap, more
    found = []
    if space and (verb := BY_NAME.get(fold(name))):
        wanted = fold(argument)
        aimed = game if aimed_at is None else replace(game, selected=aimed_at)
        options = [(fold(option), option) for option in verb.suggest(aimed)]
        ranked = [option for folded, option in options if folded.startswith(wanted) and folded != wanted]
        ranked += [option for folded, option in options if f" {wanted}" in folded and not folded.startswith(wanted)]
        found = [Suggestion(f"{prefix}{name} {option}", verb.meaning) for option in ranked]
    elif (begun := fold(rest)) or prefix:
        for verb in verbs_of(game, aimed_at):
            if spelling := next((spelling for spelling in verb.names if spelling.startswith(begun)), None):
                found.append(Suggestion(f"{prefix}{spelling} ", f"{verb.meaning}: {verb.usage}"))
        if not prefix:
            found += [Suggestion(step, step.capitalize()) for step in STEPS if step.startswith(begun)]
            named = (creature.name for creature in game.creatures if fold(creature.name).startswith(begun))
            found += [Suggestion(f"{name}: ", f"Aim the line at {name}") for name in named]
    return found[:MOST_SUGGESTIONS]
