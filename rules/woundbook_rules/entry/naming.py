"""Reading the name of a spell, effect, feat or item, which may be of several words."""

from woundbook_rules.content.library import Catalog, D
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.words import Words
from woundbook_rules.model.game import Game
from woundbook_rules.sheet.sheet import Sheet

_LONGEST_NAME = 12


def read_entry(words: Words, catalog: Catalog[D]) -> D:
    """Reads the most words that make a name."""
    parts = words.left.split(" ")
    for count in range(min(len(parts), _LONGEST_NAME), 0, -1):
        if entry := catalog.find(" ".join(parts[:count])):
            words.left = " ".join(parts[count:])
            return entry
    if not words.left:
        raise words.refusal(f"Name the {catalog.noun}.")
    return catalog.require(words.left.partition(" on ")[0][:200])


def selected_sheet(game: Game) -> list[Sheet]:
    """The selected creature's sheet, or none, for suggestions."""
    return [] if game.selected is None else [Being.of(game, game.selected).body]
