"""How a table's width is shared among its columns. `natural` is what each needs to show all that it holds."""

from bisect import bisect_right
from collections.abc import Sequence

from woundbook_gui.kit.models import Column, Row
from woundbook_gui.kit.theme import px

_READABLE = 150


def least_widths(columns: Sequence[Column[Row]], natural: list[int]) -> list[int]:
    return [min(width, px(70 if column.stretch else 260)) for width, column in zip(natural, columns, strict=True)]


def share_width(columns: Sequence[Column[Row]], natural: list[int], room: int, *, scrolls: bool) -> list[int]:
    """A column that is left out gets 0. A table that `scrolls` sideways may take more than the room."""
    natural = _without_spares(columns, natural, room)
    least = least_widths(columns, natural)
    if room >= sum(natural):
        base, shares = natural, [column.stretch for column in columns]
    elif room >= sum(least):
        base = _cut_longest(natural, least, room)
        shares = [whole - width for whole, width in zip(natural, base, strict=True)]
    elif scrolls:
        return natural
    else:
        # Long text gives way, so that buttons, fields and figures keep their size.
        wordy = (column.kind in ("text", "choice") for column in columns)
        base, shares = least, [max(0, width - px(52)) * words for width, words in zip(least, wordy, strict=True)]
    shares = shares if any(shares) else [int(width > 0) for width in natural]
    spare, total = room - sum(base), sum(shares)
    widths = [width + spare * share // total for width, share in zip(base, shares, strict=True)]
    widths[shares.index(max(shares))] += room - sum(widths)
    return widths


def _without_spares(columns: Sequence[Column[Row]], natural: list[int], room: int) -> list[int]:
    pairs = list(zip(natural, columns, strict=True))
    needed = sum(min(width, px(_READABLE)) if column.stretch else width for width, column in pairs)
    return [0 if column.spare and needed > room else width for width, column in pairs]


def _cut_longest(natural: list[int], least: list[int], room: int) -> list[int]:
    """Widths that fit, with only the widest columns cut short."""

    def capped(cap: int) -> list[int]:
        return [max(low, min(width, cap)) for width, low in zip(natural, least, strict=True)]

    return capped(bisect_right(range(max(natural)), room, key=lambda cap: sum(capped(cap))) - 1)
