"""What a system gives to the first page."""

from collections.abc import Sequence
from typing import NamedTuple

from woundbook_gui.paper.blocks import PrintedColumn, PrintedTable
from woundbook_gui.paper.cells import Cell, strong
from woundbook_gui.paper.flow import Part, Section


class DamageBlock(NamedTuple):
    """`penalties` are those at which rolls are worked out. `lists` give way to attacks and defense if room is short."""

    parts: Sequence[Part]
    healing: Section
    penalties: tuple[int, ...] = ()
    lists: Sequence[Part] = ()


def healing(title: str, *rows: tuple[str, Cell]) -> Section:
    cells = [(name, strong(amount) if isinstance(amount, str) else amount) for name, amount in rows]
    return Section(title, PrintedTable([PrintedColumn(stretch=1), PrintedColumn(least=44)], cells))
