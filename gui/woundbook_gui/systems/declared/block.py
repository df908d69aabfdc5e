"""A declared system on paper: room to count each pool, its bands and rules, and what rest heals."""

from woundbook_gui.paper.blocks import PENCIL, PrintedColumn, PrintedTable, Row
from woundbook_gui.paper.cells import Boxes, strong
from woundbook_gui.paper.flow import Section
from woundbook_gui.systems.common.block import DamageBlock, healing
from woundbook_gui.systems.declared.gauge import tally_of
from woundbook_rules.engine.being import Being
from woundbook_rules.systems.declared import describe
from woundbook_rules.systems.declared.tally import Tally

_CELLS_A_ROW, _BOXES, _MOST_PENALTIES = 12, 20, 4
_NAMES = PrintedColumn(least=78)


def _pools(tally: Tally, blank: bool) -> list[Row]:
    rows: list[Row] = []
    empty = ("",) * (_CELLS_A_ROW - 1)
    for key, size in tally.sizes.items():
        if blank or size:
            name = tally.declared.names[key]
            rows.append((strong(name), "" if blank else strong(str(tally.shown(key))), *empty))
            rows.append(("Maximum" if blank else f"Maximum {size}", "", *empty))
    return [*rows, ("Temporary", strong(str(tally.being.temporary_points or "")), *empty)]


def block(being: Being, blank: bool) -> DamageBlock:
    tally, system = tally_of(being), being.system
    declared = tally.declared
    cells = [_NAMES, *[PrintedColumn(stretch=1, least=28)] * _CELLS_A_ROW]
    totals = PrintedTable(cells, _pools(tally, blank), 20, grid=True)
    parts = [Section(system.name, totals, "Write each new total in the next cell")]
    counts: list[Row] = [
        (strong(declared.names[key]), Boxes(_BOXES, tally.harm[key]))
        for key in declared.counts
        if being.living or key in declared.lethal
    ]
    if counts:
        parts.append(Section("", PrintedTable([_NAMES, PrintedColumn()], counts, PENCIL)))
    rules: list[Row] = [
        (strong(name), text)
        for topic in describe.topics(declared, being.living).values()
        for name, text in topic.items()
    ]
    in_brief = Section("In brief", PrintedTable([_NAMES, PrintedColumn()], rules, PENCIL - 1.5))
    mends = describe.healing(declared, being) if being.living else []
    rest = [(name, "" if blank else amount) for name, amount in mends] or [("Rest", "nothing")]
    penalties = sorted({stage.penalty for stage in declared.stages if stage.penalty}, reverse=True)
    return DamageBlock(parts, healing("Healing", *rest), tuple(penalties[:_MOST_PENALTIES]), [in_brief])
