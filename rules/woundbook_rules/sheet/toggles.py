"""Ways of fighting that are switched on and off."""

from typing import TYPE_CHECKING

from woundbook_rules.base.record import Record
from woundbook_rules.content.rules import Toggle
from woundbook_rules.content.tags import tag_of
from woundbook_rules.sheet.applying import judge, scope_of
from woundbook_rules.sheet.figure import Figure
from woundbook_rules.sheet.pool import Grant

if TYPE_CHECKING:
    from woundbook_rules.sheet.sheet import Sheet


class ToggleRow(Record, frozen=True):
    """`value` runs from 0, off, to `most`, which is 1 unless it is `numbered`."""

    name: str
    value: int
    most: int
    numbered: bool
    definition: Toggle


def most_of(sheet: "Sheet", toggle: Toggle, grant: Grant) -> int:
    """0 when the creature cannot use it now."""
    if not judge(sheet, toggle.when, grant).holds:
        return 0
    return 1 if toggle.most is None else max(0, toggle.most.number(scope_of(sheet, grant)))


def setting(sheet: "Sheet", key: str) -> Figure:
    """The figure `toggle:TAG`: what was chosen, as far as the creature can use it now."""
    if (found := sheet.toggles_by_tag.get(tag := key.partition(":")[2])) is None:
        return Figure(0)
    toggle, grant = found
    chosen = next((value for name, value in sheet.status.toggles.items() if tag_of(name) == tag), None)
    if chosen is None:
        chosen = int(toggle.usual is not None and judge(sheet, toggle.usual, grant).holds)
    return Figure(chosen and min(chosen, most_of(sheet, toggle, grant)))


def toggles_of(sheet: "Sheet") -> tuple[ToggleRow, ...]:
    return tuple(
        ToggleRow(toggle.name, sheet.figure(f"toggle:{tag}").total, most, toggle.most is not None, toggle)
        for tag, (toggle, grant) in sheet.toggles_by_tag.items()
        if (most := most_of(sheet, toggle, grant))
    )
