"""Abilities with so many uses a day."""

from typing import TYPE_CHECKING

from woundbook_rules.base.record import Record
from woundbook_rules.content.library import name_key
from woundbook_rules.model.basics import ABILITY_NAMES
from woundbook_rules.model.definitions import Uses
from woundbook_rules.model.modifiers import Figure, Source, stack
from woundbook_rules.sheet.figures import ability_part
from woundbook_rules.sheet.pool import Grant

if TYPE_CHECKING:
    from woundbook_rules.sheet.sheet import Sheet


class UseRow(Record, frozen=True):
    """`figure` is how many there are in all. `level` is that at which its effect or spell works."""

    name: str
    figure: Figure
    used: int
    definition: Uses
    level: int

    @property
    def key(self) -> str:
        return f"uses:{self.name}"

    @property
    def total(self) -> int:
        return self.figure.total

    @property
    def left(self) -> int:
        return max(0, self.total - self.used)


def _parts(sheet: "Sheet", grant: Grant, uses: Uses) -> list[Source]:
    if uses.ability and uses.times_level:
        return [
            Source(f"Level {grant.level} × {ABILITY_NAMES[uses.ability]}", grant.level * sheet.modifier(uses.ability))
        ]
    in_full = sheet.traits.level_in(uses.full_class) if uses.full_class else 0
    parts = [Source(grant.source, in_full + uses.count.at(grant.level - in_full))]
    return [*parts, ability_part(sheet, uses.ability)] if uses.ability else parts


def granted_uses(sheet: "Sheet") -> dict[str, tuple[Grant, Uses]]:
    """By `name_key`, the most generous grant of each."""
    offers = [(grant, uses) for grant in sheet.pool.grants for uses in grant.uses]
    best: dict[str, tuple[Grant, Uses]] = {name_key(uses.name): (grant, uses) for grant, uses in offers}
    for offer in sorted(offers, key=lambda offer: stack(_parts(sheet, *offer)).total):
        best[name_key(offer[1].name)] = offer
    return best


def uses_figure(sheet: "Sheet", key: str) -> Figure:
    offer = sheet.granted_uses.get(name_key(key.partition(":")[2]))
    return stack(_parts(sheet, *offer), sheet.modifiers(key)).at_least(0, "No lower than 0") if offer else Figure(0)


def uses_of(sheet: "Sheet") -> tuple[UseRow, ...]:
    rows = (
        UseRow(uses.name, sheet.figure(f"uses:{uses.name}"), sheet.status.used.get(uses.name, 0), uses, grant.level)
        for grant, uses in sheet.granted_uses.values()
    )
    return tuple(row for row in rows if row.total or row.figure.overridden)
