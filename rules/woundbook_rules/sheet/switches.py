"""Ways of fighting that are switched on and off: who may use each, and what it does."""

from typing import TYPE_CHECKING

from woundbook_rules.base.record import Record
from woundbook_rules.model.modifiers import Modifier

if TYPE_CHECKING:
    from woundbook_rules.sheet.sheet import Sheet

SWITCH_NAMES = {
    "power_attack": "Power Attack",
    "combat_expertise": "Combat Expertise",
    "rapid_shot": "Rapid Shot",
    "flurry": "Flurry of blows",
    "sneak_attack": "Sneak attack",
    "two_weapons": "Two weapons",
    "charging": "Charging",
    "defensive": "Fighting defensively",
}
NUMBERED = ("power_attack", "combat_expertise")
_MOST_EXPERTISE = 5
_RANKS_TO_TUMBLE_WELL = 5


class Switch(Record, frozen=True):
    """`key` is a field of `Switches`. `value` runs from 0, off, to `most`, which is 1 unless it is `numbered`."""

    key: str
    name: str
    value: int
    most: int
    numbered: bool


def most_of(sheet: "Sheet", key: str) -> int:
    """0 when the creature cannot use it."""
    if key in NUMBERED:
        most = max(0, sheet.figure("bab").total) if sheet.has(key) else 0
        return min(most, _MOST_EXPERTISE) if key == "combat_expertise" else most
    if key == "flurry":
        return sheet.has(key) and sheet.load.allows("unarmored")
    if key == "sneak_attack":
        return sheet.figure(key).total > 0
    if key == "two_weapons":
        return sheet.holds_two_weapons
    return key != "rapid_shot" or sheet.has(key)


def switched(sheet: "Sheet", key: str) -> int:
    """The setting, as far as the creature can use it now."""
    chosen = getattr(sheet.status.switches, key)
    value = int(_pairs_unasked(sheet) if chosen is None else chosen)
    return value and min(value, int(most_of(sheet, key)))


def _pairs_unasked(sheet: "Sheet") -> bool:
    """The untrained swing a double weapon, such as a staff, as one two-handed weapon."""
    double = any(held.equipped and held.weapon and held.weapon.other_end for held in sheet.gear)
    return not double or sheet.has("two_weapon_fighting")


def switches_of(sheet: "Sheet") -> tuple[Switch, ...]:
    return tuple(
        Switch(key, name, switched(sheet, key), most, key in NUMBERED)
        for key, name in SWITCH_NAMES.items()
        if (most := int(most_of(sheet, key)))
    )


def switch_modifiers(sheet: "Sheet", *targets: str) -> list[Modifier]:
    found = []
    if amount := switched(sheet, "power_attack"):
        found.append(Modifier("attack:melee", -amount, source="Power Attack"))
    if amount := switched(sheet, "combat_expertise"):
        found.append(Modifier("attack", -amount, source="Combat Expertise"))
        found.append(Modifier("ac", amount, "dodge", "Combat Expertise"))
    if switched(sheet, "defensive"):
        nimble = sheet.ranks("Tumble") >= _RANKS_TO_TUMBLE_WELL
        found.append(Modifier("attack", -4, source="Fighting defensively"))
        found.append(Modifier("ac", 3 if nimble else 2, "dodge", "Fighting defensively"))
    if switched(sheet, "charging"):
        found.append(Modifier("attack:melee", 2, source="Charging"))
        found.append(Modifier("ac", -2, source="Charging"))
    return [modifier for modifier in found if modifier.target in targets]
