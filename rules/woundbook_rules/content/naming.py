"""The forms in which names are compared."""

import re
from functools import lru_cache

from woundbook_rules.base.text import fold

_WORD = re.compile(r"(?:(?<!\w)[+-](?=\d))?\w+")


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Case, punctuation and word order do not matter: "Sword, short" is "short sword"."""
    words = _WORD.findall(fold(name).replace("'", ""))
    # Flesh to Stone is not Stone to Flesh.
    return " ".join(words if "to" in words else sorted(words)) or fold(name)


@lru_cache(maxsize=8192)
def target_key(target: str) -> str:
    """The form in which figure keys, modifier targets and flags are compared."""
    kind, colon, subject = target.partition(":")
    return fold(kind) + colon + name_key(subject)


def split_choice(title: str) -> tuple[str, str]:
    """The two parts of "Weapon Focus (Longsword)" or "Craft (bows)"."""
    name, bracket, choice = title.strip().partition("(")
    return (name.strip(), choice[:-1].strip()) if bracket and choice.endswith(")") else (title.strip(), "")
