"""Verbs that move the clock."""

from woundbook_rules.actions.time import NextRound, Rest, Sleep, Wait
from woundbook_rules.base.clock import parse_duration, until
from woundbook_rules.base.record import replace
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.words import Verb, Words, healer_suggestions
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Activity, Regimen

_ACTIVITIES: dict[str, Activity] = {
    "bed": "bed",
    "bed rest": "bed",
    "full": "bed",
    "light": "light",
    "light activity": "light",
    "strenuous": "strenuous",
}


def _wait(words: Words) -> Action:
    if not words.accept("until"):
        if not words.left:
            raise words.refusal("Say how long.")
        return Wait(parse_duration(words.rest()))
    if not (time := words.match(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])$")):
        raise words.refusal("A time of day runs from 00:00 to 23:59.")
    return Wait(until(int(time[1]), int(time[2]), words.game.seconds))


def _sleep(words: Words) -> Action:
    """An interruption is everyone's, unless sleepers are named after it or before the colon."""
    if not words.accept("interrupted", "broken"):
        return Sleep()
    named = [] if words.aimed_at is None else [words.aimed_at]
    words.accept("for")
    if words.accept("all", "everyone"):
        named = []
    while words.left:
        named.append(words.creature().id)
        words.accept("and", "&")
    return Sleep(tuple(named or (creature.id for creature in words.game.creatures)))


def _rest(words: Words) -> Action:
    days: int | None = 1
    if words.accept("until unhurt"):
        days = None
    elif span := words.match(r"([0-9]{1,9}) ?(?:(w|weeks?)|d|days?)?(?![^ ,]|,[0-9])"):
        days = int(span[1]) * (7 if span[2] else 1)
    regimen, activity = Regimen(), None
    while words.left:
        if activity is None and (activity := words.choose(_ACTIVITIES)):
            regimen = replace(regimen, activity=activity)
        elif regimen.healer is None and words.match(r"care(?![a-z])"):
            regimen = replace(regimen, healer=words.healer())
        elif not regimen.herbs and words.match(r"herbs?(?![a-z])"):
            regimen = replace(regimen, herbs=words.required_number("What the herbs add"))
        elif not regimen.cures and words.accept("with cures", "and cures", "cures"):
            regimen = replace(regimen, cures=True)
        else:
            break
    return Rest(days, regimen)


def _rest_suggestions(game: Game) -> list[str]:
    return [
        "1",
        "7",
        "1 light",
        "until unhurt",
        "until unhurt cures",
        *(f"until unhurt care {by}" for by in healer_suggestions(game)),
    ]


VERBS = (
    Verb(("round",), "round", "The next round", lambda words: NextRound()),
    Verb(
        ("wait",),
        "wait 30m, or wait until 20:00",
        "Let time pass",
        _wait,
        lambda game: ("3r", "10m", "30m", "1h", "until "),
    ),
    Verb(
        ("sleep",), "sleep, or sleep interrupted for Pip", "A night of 8 hours", _sleep, lambda game: ("interrupted",)
    ),
    Verb(("rest",), "rest 3 bed cures care by Osric herbs 2", "Days of rest", _rest, _rest_suggestions),
)
