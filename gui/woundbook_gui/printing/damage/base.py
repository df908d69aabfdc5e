"""What a system gives to the first page."""

from collections.abc import Sequence
from typing import NamedTuple

from woundbook_gui.printing.blocks import Column, Table
from woundbook_gui.printing.cells import Cell, strong
from woundbook_gui.printing.flow import Part, Section


class DamageBlock(NamedTuple):
    """`penalties` are those at which rolls are worked out. `lists` give way to attacks and defense if room is short."""

    parts: Sequence[Part]
    healing: Section
    penalties: tuple[int, ...] = ()
    lists: Sequence[Part] = ()


def healing(title: str, *rows: tuple[str, Cell]) -> Section:
    cells = [(name, strong(amount) if isinstance(amount, str) else amount) for name, amount in rows]
    return Section(title, Table([Column(stretch=1), Column(least=44)], cells))
