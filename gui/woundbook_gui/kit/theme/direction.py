"""Keeps an English sentence in order around a name that is written from right to left."""

import re

_MARK = "\N{LEFT-TO-RIGHT MARK}"
_FIRST, _LAST = "\u0590", "\u08ff"  # Hebrew, Arabic and their neighbors
_END_OF_RUN = rf"[{_FIRST}-{_LAST}](?![\W_]*[{_FIRST}-{_LAST}])"


def left_to_right(text: str) -> str:
    """Unmarked, a leading name would turn the sentence round, and figures after a name would join it."""
    if not any(_FIRST <= letter <= _LAST for letter in text) or not re.search("[A-Za-z]", text):
        return text
    return _MARK + re.sub(_END_OF_RUN, rf"\g<0>{_MARK}", text)
