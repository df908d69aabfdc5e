"""Reading the name of a spell, effect, feat or item, which may be of several words."""

from woundbook_rules.base.text import fold
from woundbook_rules.content.library import Catalog, D
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.words import Words
from woundbook_rules.model.definitions import Spell
from woundbook_rules.model.game import Game
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.spell_lists import metamagic_feats, metamagic_tags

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


def read_shaped_spell(words: Words) -> tuple[Spell, tuple[str, ...], int]:
    """As "still heightened fireball to 5th": the spell, its metamagic feats, and the level it is raised to, or 0."""
    sheet = words.being.body
    stems = {fold(feat.name).removesuffix(" spell"): feat.name for feat in metamagic_feats(sheet)}
    spellings = {stem + ending: title for stem, title in stems.items() for ending in ("", "d", "ed")}
    metamagic = tuple(iter(lambda: words.choose(spellings), None))
    spell = read_entry(words, sheet.library.spells)
    heightened = "heightened" in metamagic_tags(sheet.library, metamagic)
    raised = words.match(r"(?:to )?(?:level )?([1-9])(?:st|nd|rd|th)?\b") if heightened else None
    return spell, metamagic, int(raised[1]) if raised else 0
