"""Possessions: what each is, what it weighs and costs, and what it gives while equipped."""

from collections.abc import Iterable, Iterator

from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import capitalized, signed
from woundbook_rules.content.library import Library
from woundbook_rules.content.riders import rider_rules
from woundbook_rules.content.rule_reader import rules_in
from woundbook_rules.content.rules import Change, Rule, Trigger
from woundbook_rules.model.basics import Coin, Size, steps_from_medium
from woundbook_rules.model.build import Gear
from woundbook_rules.model.definitions import Armor, ArmorWeight, Item, Weapon
from woundbook_rules.sheet.pool import Grant

CATEGORIES = {
    "weapon": "Weapons",
    "ammunition": "Ammunition",
    "armor": "Armor and shields",
    "magic": "Magic items",
    "wand": "Wands",
    "potion": "Potions",
    "scroll": "Scrolls",
    "goods": "Goods",
    "container": "Containers",
}
COIN_VALUES: dict[Coin, int] = {"pp": 1000, "gp": 100, "sp": 10, "cp": 1}
"""In copper pieces."""
COINS_A_POUND = 50
_ARMS_WEIGHT = {-4: 0.1, -3: 0.1, -2: 0.1, -1: 0.5, 0: 1, 1: 2, 2: 5, 3: 8, 4: 12}
_ADAMANTINE_DR = {"light": 1, "medium": 2, "heavy": 3}
_OF_ONE_WEAPON = ("attack", "damage", "damage_multiplier", "confirm", "range", "extra_attacks")
_CHECK_RELIEF = {"mithral": 3, "darkwood": 2}
ENERGY_MAKES = {"flaming": "1d6 fire", "frost": "1d6 cold", "shock": "1d6 electricity"}
_GOLD_A_SPELL_LEVEL = {"potion": 50, "scroll": 25, "wand": 750}


class Possession(Record, frozen=True):
    """`containers` holds those it lies in, innermost first. `spell_level` is that of the spell a user put in it."""

    gear: Gear
    definition: Item | None
    containers: tuple["Possession", ...] = ()
    spell_level: int = 0

    @property
    def id(self) -> int:
        return self.gear.id

    @property
    def name(self) -> str:
        gear = self.gear
        if gear.label:
            return gear.label
        made = signed(gear.enhancement) if gear.enhancement else "masterwork" if gear.masterwork else ""
        before = " ".join(filter(None, (made, "keen" if gear.keen else "", gear.material)))
        name = f"{gear.item} of {gear.spell.lower()}" if gear.spell else gear.item
        return f"{capitalized(before)} {name[:1].lower()}{name[1:]}" if before else name

    @property
    def category(self) -> str:
        return self.definition.category if self.definition else "goods"

    @property
    def carried(self) -> bool:
        return all(held.gear.place != "stored" for held in (self, *self.containers))

    @property
    def equipped(self) -> bool:
        return self.gear.place == "equipped" and self.gear.quantity > 0 and not self.containers

    @property
    def at_work(self) -> bool:
        """Whether its rules apply. Tools need only be carried, and not used up."""
        if self.definition and self.category == "goods" and self.definition.rules and not self.definition.slot:
            return self.carried and self.gear.quantity > 0 and self.charges != 0
        return self.equipped

    @property
    def burdens(self) -> bool:
        """Whether its weight counts toward the load."""
        return self.carried and not any(held.definition and held.definition.weightless for held in self.containers)

    @property
    def masterwork(self) -> bool:
        gear = self.gear
        return gear.masterwork or gear.enhancement > 0 or gear.material in ("adamantine", "mithral", "darkwood")

    @property
    def weapon(self) -> Weapon | None:
        return self.definition.weapon if self.definition else None

    @property
    def armor(self) -> Armor | None:
        """With its make and material worked in, but not its enhancement."""
        armor = self.definition.armor if self.definition else None
        if armor is None or not self.masterwork:
            return armor
        armor = replace(armor, check=min(0, armor.check + _CHECK_RELIEF.get(self.gear.material, 1)))
        if self.gear.material != "mithral":
            return armor
        return replace(
            armor,
            kind={"heavy": "medium", "medium": "light"}.get(armor.kind, armor.kind),
            max_dex=None if armor.max_dex is None else armor.max_dex + 2,
            failure=max(0, armor.failure - 10),
        )

    @property
    def is_shield(self) -> bool:
        return bool(self.definition and self.definition.armor and self.definition.armor.kind in ("shield", "tower"))

    @property
    def needs_both_hands(self) -> bool:
        return bool(self.weapon and (self.weapon.hands == "two" or self.weapon.strength in ("penalty", "composite")))

    @property
    def steps(self) -> tuple[str, ...]:
        return self.definition.steps if self.definition else ()

    @property
    def spell(self) -> str:
        return self.gear.spell or (self.definition.spell if self.definition else "")

    @property
    def caster_level(self) -> int:
        given = self.gear.caster_level or (self.definition.caster_level if self.definition else 0)
        return given or max(1, 2 * self.spell_level - 1)

    @property
    def charges(self) -> int | None:
        if self.gear.charges is None and self.definition:
            return self.definition.charges or None
        return self.gear.charges

    @property
    def usable(self) -> bool:
        """Whether using it does something: a spell, steps of its own or a charge."""
        return bool(self.spell or self.charges is not None or self.steps)

    def weight(self, size: Size) -> float:
        """Of the whole quantity, as made for a creature of this size."""
        gear, item = self.gear, self.definition
        if gear.weight is not None or item is None:
            return (gear.weight or 0) * gear.quantity
        steps, each = steps_from_medium(size), item.weight
        if item.is_arms:
            each *= _ARMS_WEIGHT[steps]
        elif item.sized and steps < 0:
            each /= 4
        return round(each * gear.quantity / (2 if gear.material in ("mithral", "darkwood") else 1), 3)

    @property
    def value(self) -> float:
        """The whole quantity's list price in gold, with make, material, enhancement and the charges left."""
        gear, item = self.gear, self.definition
        if gear.cost is not None or item is None:
            return (gear.cost or 0) * gear.quantity
        each = item.cost + _material_price(gear, item)
        if self.masterwork:
            abilities = gear.keen + (gear.extra in ENERGY_MAKES.values())
            magic = (gear.enhancement + abilities) ** 2 if gear.enhancement > 0 else 0
            if item.armor:
                each += 150 + 1000 * magic
            else:
                each += (300 + 2000 * magic) * _weapons_worth(item)
        if gear.spell:
            each += _GOLD_A_SPELL_LEVEL.get(item.category, 0) * (self.spell_level or 0.5) * self.caster_level
        if item.charges and gear.charges is not None:
            each *= gear.charges / item.charges
        return round(each * gear.quantity, 2)


def _priced_as_ammunition(item: Item) -> bool:
    return item.category == "ammunition" or bool(item.weapon and item.weapon.priced_as_ammunition)


def _weapons_worth(item: Item) -> float:
    """How many weapons one piece counts as in the price of make and magic. Both ends of a double weapon have them."""
    if _priced_as_ammunition(item):
        return 1 / 50
    return (2 if item.weapon.other_end else 1) if item.weapon else 0


def _material_price(gear: Gear, item: Item) -> float:
    """For one piece, beyond the price of being masterwork."""
    ammunition, weapons = _priced_as_ammunition(item), _weapons_worth(item)
    kind = item.armor.kind if item.armor else item.weapon.hands if item.weapon else ""
    match gear.material:
        case "mithral" if item.armor:
            return {"medium": 4000, "heavy": 9000}.get(kind, 1000) - 150
        case "mithral":
            return max(0, 500 * item.weight - 300 * weapons)
        case "darkwood":
            return 10 * item.weight
        case _ if not item.is_arms:
            return 0
        case "adamantine" if item.armor:
            return {"light": 5000, "medium": 10_000, "heavy": 15_000}.get(kind, 2000) - 150
        case "adamantine":
            return (60 if ammunition else 3000) - 300 * weapons
        case "cold iron":
            return item.cost + (gear.enhancement > 0) * 2000 * (weapons or 1)
        case "silver":
            return 2 if ammunition else {"light": 20, "two": 180}.get(kind, 90)
    return 0


def possessions(gear: tuple[Gear, ...], library: Library) -> tuple[Possession, ...]:
    loose = [Possession(piece, library.items.find(piece.item), (), _spell_level(piece, library)) for piece in gear]
    by_id = {held.id: held for held in loose}
    return tuple(
        held if held.gear.inside is None else replace(held, containers=_containers(held, by_id)) for held in loose
    )


def _spell_level(gear: Gear, library: Library) -> int:
    spell = library.spells.find(gear.spell)
    levels = spell.levels if spell else {}
    return min([levels[name] for name in ("Cleric", "Druid", "Wizard") if name in levels] or levels.values(), default=1)


def _containers(held: Possession, by_id: dict[int, Possession]) -> tuple[Possession, ...]:
    found: dict[int, Possession] = {}
    inside = held.gear.inside
    while inside in by_id and inside is not None and inside not in found and inside != held.id:
        found[inside] = by_id[inside]
        inside = by_id[inside].gear.inside
    return tuple(found.values())


def worn(gear: Iterable[Possession]) -> list[tuple[Possession, Armor]]:
    return [(held, armor) for held in gear if held.equipped and (armor := held.armor)]


def armor_weight(gear: Iterable[Possession]) -> ArmorWeight:
    kinds = {armor.kind for _, armor in worn(gear)}
    return "heavy" if "heavy" in kinds else "medium" if "medium" in kinds else "light" if "light" in kinds else "none"


def gear_grants(gear: Iterable[Possession], level: int) -> Iterator[Grant]:
    """What a weapon or its ammunition adds to an attack is its own, whether or not it is in hand."""
    for held in gear:
        lines = (*(held.definition.rules if held.definition else ()), *held.gear.rules, *rider_rules(held.gear.extra))
        if held.gear.material == "adamantine" and (armor := held.armor) and armor.kind in _ADAMANTINE_DR:
            lines += (f"DR {_ADAMANTINE_DR[armor.kind]}/-",)
        rules, strikes = rules_in(lines), bool(held.weapon) or held.category == "ammunition"
        if own := tuple(rule for rule in rules if strikes and _is_weapons_own(rule)):
            yield Grant(held.name, own, level, f"own {held.id}", weapon=f"gear:{held.id}")
        if held.at_work and len(rules) > len(own):
            yield Grant(held.name, tuple(rule for rule in rules if not (strikes and _is_weapons_own(rule))), level)


def _is_weapons_own(rule: Rule) -> bool:
    if isinstance(rule, Trigger):
        return rule.event in ("hit", "critical", "attack")
    return isinstance(rule, Change) and rule.target in _OF_ONE_WEAPON


def copper_value(coins: dict[Coin, int]) -> int:
    return sum(COIN_VALUES[coin] * count for coin, count in coins.items())


def place_in_list(held: Possession) -> list[tuple[int, str, int]]:
    """Sorts by category and name, with what is in a container straight after it."""
    path = (*held.containers[::-1], held)
    return [(list(CATEGORIES).index(each.category), each.gear.item.casefold(), each.id) for each in path]
