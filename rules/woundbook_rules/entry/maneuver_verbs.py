"""Verbs of the special attacks."""

from functools import partial

from woundbook_rules.actions.maneuvers.action import Maneuver
from woundbook_rules.actions.maneuvers.catalog import MOVES, Move, candidates
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.words import TYPE_WORDS, Verb, Words
from woundbook_rules.entry.circumstances import cut_ticks
from woundbook_rules.model.game import Game

_OTHER_SPELLINGS = {
    "artist": ("escape artist", "with escape artist", "by escape artist"),
    "ac": ("defense", "defence"),
    "nonlethal": ("non-lethal",),
}


def _target(move: Move, words: Words, option_words: tuple[str, ...]) -> int:
    """In a grapple the other's name can be left out."""
    if move.whom == "self":
        return words.target
    words.match(r"(?:de gr[aâ]ce\b ?)?(?:(?:on|from|of) )?")
    unnamed = not words.left or words.left[0] in "+-" or words.left.split()[0] in option_words
    if not unnamed:
        return words.creature().id
    held = candidates(words.being, move if move.whom == "holder" else MOVES["pin"])
    if "grapple" not in move.tags or (not held and move.whom == "foe"):
        raise words.refusal("A name is missing.")
    if not held:
        raise Refusal(f"{words.being.name} is not grappling anyone.")
    if len(held) > 1 and move.whom != "holder":
        raise words.refusal(f"Name {listed((other.name for other in held), 'or')}.")
    return held[0].id


def _read(move: Move, words: Words) -> Action:
    ticks = cut_ticks(words)
    options = {word: key for key in move.options if key for word in (key, *_OTHER_SPELLINGS.get(key, ()))}
    target = _target(move, words, tuple(word.split()[0] for word in options))
    made = Maneuver(words.target, target, move.name, ticks=ticks)
    tail = "|".join((*options, "[bspmx]", r"[+-]\d+"))
    while words.left:
        if not made.option and (option := words.choose(options)):
            made = replace(made, option=option)
        elif move.strikes and made.kind is None and (kind := words.choose(TYPE_WORDS)):
            made = replace(made, kind=kind)
        elif words.left[0] in "+-":
            made = replace(made, bonus=made.bonus + words.required_number("The bonus"))
        elif move.armed and (weapon := words.match(rf"with (.+?)(?=(?: (?:{tail}))*$)")):
            made = replace(made, attack=weapon[1])
        else:
            break
    return made


def _names(move: Move, game: Game) -> list[str]:
    if game.selected is None or move.whom == "self":
        return []
    names = [other.name for other in candidates(Being.of(game, game.selected), move)]
    return [*names, *(f"{name} {option}" for name in names for option in move.options if option)]


def _usage(move: Move) -> str:
    whom = {"foe": " Goblin 1", "friend": " Pip"}.get(move.whom, "")
    usual = move.spellings[0] + whom
    return usual + "".join(f", or {usual} {option}" for option in [*move.options][1:2])


VERBS = tuple(
    Verb(move.spellings, _usage(move), move.meaning, partial(_read, move), partial(_names, move))
    for move in MOVES.values()
)
