"""Armor Class, damage reduction and resistances."""

import re
from typing import TYPE_CHECKING

from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import fold, signed
from woundbook_rules.content.library import target_key
from woundbook_rules.model.basics import ENERGIES, SIZE_MODIFIERS
from woundbook_rules.model.modifiers import BonusType, Figure, Modifier, Source, stack
from woundbook_rules.sheet.figures import HELPLESS, part
from woundbook_rules.sheet.gear import worn
from woundbook_rules.sheet.switches import switch_modifiers

if TYPE_CHECKING:
    from woundbook_rules.sheet.sheet import Sheet

IMMUNE = 10 * MAX_AMOUNT
"""The resistance of a creature that is immune: more than any blow."""
_NOT_AGAINST_TOUCH = ("armor", "shield", "natural")
_QUALITY_NAMES = {"silvered": "silver", "none": "-", "": "-"}


class Reduction(Record, frozen=True):
    """Damage reduction. `overcome_by` is "-", "magic", "silver and good" or "cold iron or evil"."""

    overcome_by: str
    figure: Figure

    def __str__(self) -> str:
        return f"{self.figure.total}/{'—' if self.overcome_by == '-' else self.overcome_by}"

    def yields_to(self, qualities: frozenset[str]) -> bool:
        return any(
            all(_QUALITY_NAMES.get(quality, quality) in qualities for quality in re.split(" and |, ", way))
            for way in self.overcome_by.split(" or ")
        )


def _physical(sheet: "Sheet") -> tuple[list[Modifier], Figure]:
    """Armor, shields and own natural armor as modifiers, and apart from them the enhancement of natural armor."""
    build, vestment = sheet.build, stack((), sheet.modifiers("armor")).total
    own: tuple[tuple[BonusType, str, int], ...] = (
        ("armor", "Armor", build.armor),
        ("shield", "Shield", build.shield),
        ("natural", "Natural armor", build.natural_armor),
    )
    pieces = worn(sheet.gear)
    in_suit = any(not held.is_shield for held, _ in pieces)
    found = [
        Modifier("ac", value + (vestment if kind == "armor" and not in_suit else 0), kind, name)
        for kind, name, value in own
    ]
    for held, armor in pieces:
        magic = held.gear.enhancement if held.is_shield or not vestment else max(held.gear.enhancement, vestment)
        found.append(Modifier("ac", armor.bonus + magic, "shield" if held.is_shield else "armor", held.name))
    return found, stack((), sheet.modifiers("natural_armor"))


def _dexterity(sheet: "Sheet", *, denied: bool) -> Source:
    if sheet.posture.has("helpless"):
        return HELPLESS
    if sheet.posture.has("held_fast"):
        return replace(HELPLESS, name="Held fast")
    bonus, load = sheet.modifier("dex"), sheet.load
    source = Source("Dexterity", bonus)
    if load.max_dex is not None and bonus > load.max_dex:
        source = Source(f"Dexterity (at most {signed(load.max_dex)}: {load.max_dex_from})", load.max_dex)
    return replace(source, counted=False, note="lost") if denied and source.value > 0 else source


def armor_class(sheet: "Sheet", key: str) -> Figure:
    """The figures "ac", "touch" and "flat_footed"."""
    posture = sheet.posture
    off_guard = key == "flat_footed" or posture.has("flat_footed")
    denied = posture.has("lose_dex") or posture.has("helpless") or (off_guard and not posture.has("uncanny_dodge"))
    base = sheet.base(key) or 0
    if key != "flat_footed" and (denied or off_guard):
        base += (sheet.base("flat_footed") or 0) - (sheet.base("ac") or 0)
    parts = [Source("Base", 10), *part("Base figure", base), _dexterity(sheet, denied=denied)]
    parts += part("Size", SIZE_MODIFIERS[sheet.size])
    physical, toughened = _physical(sheet)
    modifiers = [*physical, *sheet.modifiers("ac", pool=posture), *switch_modifiers(sheet, "ac")]
    if key == "touch":
        modifiers = [modifier for modifier in modifiers if modifier.type not in _NOT_AGAINST_TOUCH]
    else:
        parts += toughened.sources
    if denied:
        modifiers = [modifier for modifier in modifiers if modifier.type != "dodge" or modifier.value < 0]
    return stack(parts, modifiers)


def armor(sheet: "Sheet", key: str) -> Figure:
    """Armor and natural armor, without shields."""
    physical, toughened = _physical(sheet)
    modifiers = [modifier for modifier in physical + sheet.modifiers("ac") if modifier.type in ("armor", "natural")]
    return stack(toughened.sources, modifiers)


def best_of(sheet: "Sheet", key: str) -> Figure:
    """Spell resistance, fast healing, an energy resistance or one kind of damage reduction: these never stack."""
    own = Modifier(key, sheet.base(key) or 0, source="Base figure")
    return stack((), [own, *(replace(m, type="untyped") for m in sheet.modifiers(key))], best_only=True)


def reductions(sheet: "Sheet") -> tuple[Reduction, ...]:
    """The greatest first."""
    targets = (found[0].target for found in sheet.pool.by_target.values())
    named = [*sheet.build.base, *sheet.build.overrides, *targets, "dr:-"]
    keys = {target_key(key): key for key in named if target_key(key).startswith("dr:")}
    kinds = [(fold(key.partition(":")[2]), sheet.figure(key)) for key in keys.values()]
    found = [Reduction(_QUALITY_NAMES.get(kind, kind), figure) for kind, figure in kinds if figure.total > 0]
    return tuple(sorted(found, key=lambda reduction: -reduction.figure.total))


def defenses(sheet: "Sheet") -> tuple[str, ...]:
    """Whichever it has of "DR 5/magic", "Resist fire 10", "Immune to poison", "SR 15" and "Fast healing 2"."""
    named = {f"Resist {energy}": f"resist:{energy}" for energy in ENERGIES} | {
        "SR": "sr",
        "Fast healing": "fast_healing",
    }
    return (
        *(f"DR {reduction}" for reduction in sheet.reductions),
        *(f"{name} {total}" for name, key in named.items() if (total := sheet.figure(key).total) > 0),
        *(f"Immune to {subject}" for subject in dict.fromkeys(sheet.pool.subjects("immune"))),
    )
