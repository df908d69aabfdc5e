"""Takes off what a forum, a web page or a PDF adds to a block."""

import html
import re
from functools import cache

from woundbook_rules.base.text import plain
from woundbook_rules.content.library import library_of
from woundbook_rules.model.homebrew import Homebrew

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_SIGNS = str.maketrans({"|": " ", "½": " 1/2", "\uf0b4": "×", "\uf0d7": "×", "\uf02d": "-"})
"""The last three are what the Symbol font leaves behind."""
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_LINE_TAG = re.compile(r"<(?:br|/?p|/tr|/div|/li|/h\d)\b[^<>]*>", re.IGNORECASE)
_WEB_RULES = (
    (re.compile(r"\s+"), " "),
    (re.compile(r"<title>[^<]*", re.IGNORECASE), ""),
    (re.compile(r"</t[dh]>", re.IGNORECASE), "\t"),
    (_LINE_TAG, "\n"),
    (re.compile(r"<[^<>]*>"), ""),
)
_TAGGED_LABEL = re.compile(r"<(?:b|strong|t[hd]|span)\b[^<>]{0,200}>\s?(?:ac|armou?r class)\b", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:nbsp|minus|times|[nm]dash|apos|rsquo|frac\d\d|#\d{2,5});")
_WIKI_TABLE = re.compile(r"^\{\|.*", re.MULTILINE)
_WIKI_MARKS = re.compile(r"^\{\|.*|^\|[-}].*|^[!|]|\[\[(?:[^\[\]|\n]*\|)?|\]\]", re.MULTILINE)
_RAISED = re.compile(r"<sup>(\w{1,3})</sup>", re.IGNORECASE)
_GLUED_LABEL = re.compile(
    r"^(Size|Type|(?:Full )?Attack|Special (?:Attacks|Qualities)|Saves|Abilities|Skills|Feats|Alignment)(?=[A-Z][a-z])",
    re.MULTILINE,
)
_STROKED = re.compile(r"[^\W\d]{2,10} / [+-]?\d")
_LABEL_STROKE = re.compile(r" / (?![^()]{0,60}\))")
"""Some converters part a table's cells with strokes, as in "AC / 15 / Touch / 12"."""
_BBCODE = re.compile(
    r"\[/?(?:[biu]|size|color|font|url|quote|spoiler|sblock|code|cent(?:er|re)|indent|list|sup|hr|\*)(?:=[^\[\]]*)?\]",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"\*\*|__|'''|`|\\(?=[-+*\[\]()])|(?<![\w*)])\*(?=\w)")
_LINK = re.compile(r"\[([^\[\]\n]+)\]\((?:https?:|[/#.])[^()\s]*\)")
_LINE_MARK = re.compile(r"^(?:(?:>|#{1,6}(?= )|[•·▪●]|[*-](?= [^\W\d])) ?){1,6}")
_FILLER = re.compile(r"[-=_*~|:+\s]{3,}|\W*page \d+(?: of \d+)?\W*", re.IGNORECASE)
_BROKEN_WORD = re.compile(r"\b([^\W\d]{1,20})-\n([^\W\d]{1,20})\b")
_READ_WORDS = re.compile(
    r"initiative|abilities|attacks?|grapple|armou?r|natural|fortitude|reflex|special|qualities|challenge|rating|melee"
    r"|ranged|damage|reduction|healing|resistance|immunity|electricity|adamantine|bludgeoning|piercing|slashing|magic"
    r"|diminutive|medium|gargantuan|colossal|aberration|animal|construct|dragon|elemental|humanoid|magical|monstrous"
    r"|outsider|undead|vermin|strength|dexterity|constitution|intelligence|wisdom|charisma|footed|alignment"
    r"|poison|paralysis|tentacles?|talons?|pincers?|masterwork|regeneration|deflection|possessions|languages",
    re.IGNORECASE,
)


def without_markup(text: str) -> str:
    """Keeps the tabs, bars and runs of spaces that may part a table's columns."""
    if _WEB_PAGE.match(text) or _TAGGED_LABEL.search(text):
        # A piece of a page may have line ends in place of tags.
        for pattern, replacement in _WEB_RULES[not _LINE_TAG.search(text) :]:
            text = pattern.sub(replacement, text)
        text = html.unescape(text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _RAISED.sub(r"\1", text))
    if _WIKI_TABLE.search(text):
        text = _WIKI_MARKS.sub("", text)
    text = "\n".join(text.replace("\r\r\n", "\n").replace("\u00ad\n", "-\n").splitlines())
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", _BBCODE.sub("", _CONTROLS.sub("", text))))
    return "\n".join(_LINE_MARK.sub("", line.lstrip(" ")) for line in text.split("\n") if not _FILLER.fullmatch(line))


def flowing(text: str) -> str:
    """Plain letters and single spaces, no more than one blank line together, and no word broken over two lines."""
    lines = (plain(line.translate(_SIGNS)).replace("\u2044", "/") for line in text.split("\n"))
    lines = (_LABEL_STROKE.sub(" ", line) if _STROKED.match(line) else line for line in lines)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
    text = _GLUED_LABEL.sub(r"\1: ", _BROKEN_WORD.sub(_mended, text))
    return re.sub(r"(?<=\w[-+])\n(?=\d)", "", text).strip()


def _mended(broken: re.Match[str]) -> str:
    whole = broken[1] + broken[2]
    is_word = _READ_WORDS.fullmatch(whole) or whole.lower() in _words_of_the_tables()
    return whole if is_word else f"{broken[1]}-{broken[2]}"


@cache
def _words_of_the_tables() -> frozenset[str]:
    library = library_of(Homebrew())
    names = " ".join(entry.name for table in (library.skills, library.feats, library.items) for entry in table)
    return frozenset(re.findall("[a-z]+", names.lower()))
