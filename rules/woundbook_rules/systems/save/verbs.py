"""The quick-entry verbs of the Damage Save."""

import re

from woundbook_rules.base.text import fold
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.words import ABILITY_WORDS, QUOTED, Verb, Words, unquoted
from woundbook_rules.model.basics import SAVE_WORDS
from woundbook_rules.model.game import Game
from woundbook_rules.model.health.save import SaveHealth, Track
from woundbook_rules.systems.save.actions import (
    ClearHead,
    RecoverStep,
    RemoveTrack,
    RollDamageSave,
    SetTrack,
    SpendActions,
    Sprint,
    StandUp,
)
from woundbook_rules.systems.save.tracks import PLAIN_STEPS, PRESETS, preset


def _save(words: Words) -> Action:
    words.match("dc")
    return RollDamageSave(words.target, words.required_number("The DC"), words.rest_as_typed())


def _track(words: Words) -> Action:
    figures = {word: f"check:{ability}" for word, ability in ABILITY_WORDS.items()} | SAVE_WORDS
    figures |= {fold(skill.name): f"skill:{skill.name}" for skill in words.being.sheet.skills}
    words.rest()
    found = re.fullmatch(rf"({QUOTED}|.*?)(.*?)(?: ?([+−–-] ?[0-9]{{1,4}}))?", " ".join(words.typed.split()))
    assert found
    name, figure = unquoted(found[1]), found[2].strip()
    if not name:
        parts = figure.split(" ")
        split = next((n for n in range(1, min(len(parts), 20)) if fold(" ".join(parts[n:])) in figures), len(parts))
        name, figure = " ".join(parts[:split]), " ".join(parts[split:])
    known = preset(name)
    if not name or (figure and fold(figure) not in figures) or not (figure or found[3] or known):
        raise words.refusal("A track takes a name, then a save, skill, ability or bonus to roll.")
    key = figures[fold(figure)] if figure else known.figure if known and not found[3] else ""
    bonus = int(fold(found[3] or "0").replace(" ", ""))
    return SetTrack(words.target, Track(name, known.steps if known else PLAIN_STEPS, key, bonus))


def _act(words: Words) -> Action:
    count = words.number()
    return SpendActions(words.target, 1 if count is None else count, words.rest_as_typed())


def _track_names(game: Game) -> list[str]:
    healths = [creature.health for creature in game.creatures]
    return sorted({track.name for health in healths if isinstance(health, SaveHealth) for track in health.tracks})


VERBS = (
    Verb(("save",), "save 17, or save 17 Sanity", "Roll a damage save", _save),
    Verb(
        ("clear",),
        "clear, or clear Sanity",
        "Clear one’s head",
        lambda w: ClearHead(w.target, w.rest_as_typed()),
        _track_names,
    ),
    Verb(("stand",), "stand", "Stand up", lambda words: StandUp(words.target)),
    Verb(("sprint",), "sprint", "Run, a double action", lambda words: Sprint(words.target)),
    Verb(("act",), "act 2, or act 1 Chase", "Count actions used", _act),
    Verb(
        ("recover",),
        "recover Sanity",
        "Go up a step",
        lambda w: RecoverStep(w.target, w.rest_as_typed()),
        _track_names,
    ),
    Verb(("track",), "track Sanity will", "Add a track", _track, lambda game: [track.name for track in PRESETS]),
    Verb(
        ("untrack",),
        "untrack Sanity",
        "Remove a track",
        lambda w: RemoveTrack(w.target, w.rest_as_typed()),
        _track_names,
    ),
)
