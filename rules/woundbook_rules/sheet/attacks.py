"""The figures of each attack: to hit, the full attack's sequence, and damage."""

from typing import TYPE_CHECKING

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.text import fold, signed
from woundbook_rules.content.library import name_key
from woundbook_rules.model.basics import SIZE_MODIFIERS, Ability, DamageType
from woundbook_rules.model.modifiers import Figure, Modifier, Source, stack
from woundbook_rules.sheet.arms import Arm, arm_dice, light_off_hand
from woundbook_rules.sheet.extras import Extra, extras_in, unapplied_in
from woundbook_rules.sheet.figures import ability_part, drained, iteratives, part, unproficient
from woundbook_rules.sheet.gear import Possession, is_weapons_own, worn
from woundbook_rules.sheet.pool import resolved
from woundbook_rules.sheet.switches import switch_modifiers, switched

if TYPE_CHECKING:
    from woundbook_rules.sheet.sheet import Sheet

__all__ = ["TYPE_NAMES", "Attack", "Extra", "attack_of", "damage_bonus", "to_hit"]

TYPE_NAMES: dict[DamageType, str] = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}


class Attack(Record, frozen=True):
    """`figure` is the first attack of a full attack, `bonuses` all of them, and `single` one made alone.

    `damage` is the dice with `damage_figure` added. It deals one of `types`. `qualities` may overcome damage reduction.
    `ammunition` is what a shot uses up, if that is being counted. It is `ready` when in hand. `note` is rider text.
    """

    id: str
    name: str
    figure: Figure
    bonuses: tuple[int, ...]
    single: int
    confirm: int
    damage: Dice
    damage_figure: Figure
    extras: tuple[Extra, ...]
    types: tuple[DamageType, ...]
    qualities: frozenset[str]
    threat: int
    multiplier: int
    ranged: bool
    range: int
    touch: bool
    nonlethal: bool
    ready: bool
    ammunition: Possession | None
    note: str
    arm: Arm

    @property
    def key(self) -> str:
        return f"to_hit:{self.id}"

    @property
    def damage_key(self) -> str:
        return f"damage_bonus:{self.id}"

    @property
    def bonus_text(self) -> str:
        return "/".join(map(signed, self.bonuses))

    @property
    def hurts(self) -> bool:
        """Whether it has damage of its own, which is at least 1 whatever the penalties."""
        return self.arm.weapon.dice not in ("", "0") or self.damage.most > 0

    @property
    def unapplied(self) -> tuple[str, ...]:
        """What `note` holds that no roll includes. A monster's riders, such as poison, are plainly the table's."""
        return tuple(part for part in unapplied_in(self.note) if self.arm.item or any(map(str.isdigit, part)))

    @property
    def remark(self) -> str:
        return f"not applied: {', '.join(self.unapplied)}" if self.unapplied else self.note

    @property
    def damage_text(self) -> str:
        own = [str(self.damage)] if self.damage.groups else [str(max(1, self.damage.bonus))] * self.hurts
        return " + ".join([*own, *(f"{extra.dice} {extra.label}".strip() for extra in self.extras)]) or "—"

    @property
    def critical_text(self) -> str:
        return f"{f'{self.threat}–20/' if self.threat < 20 else ''}×{self.multiplier}"

    @property
    def type_text(self) -> str:
        return (" and " if self.arm.weapon.both_types else " or ").join(self.types)


def _ammunition(sheet: "Sheet", arm: Arm) -> Possession | None:
    wanted = sheet.library.items.find(arm.weapon.ammunition) if arm.ranged else None
    found = [held for held in sheet.gear if wanted and held.definition is wanted and held.carried]
    return max(found, key=lambda held: (held.gear.quantity > 0, held.equipped), default=None)


def _modifiers(sheet: "Sheet", arm: Arm, kind: str) -> list[Modifier]:
    """For "attack" or "damage"."""
    ways = ["ranged" if arm.ranged else "melee", *["thrown"] * arm.thrown, *["natural"] * (arm.natural or arm.unarmed)]
    names = {name_key(name) for name in (*ways, arm.kind, arm.item.gear.item if arm.item else arm.kind)}
    targets = [kind, *(f"{kind}:{name}" for name in sorted(names))]
    found = sheet.modifiers(*targets, pool=sheet.posture) + switch_modifiers(sheet, *targets)
    for held in filter(None, (arm.item, _ammunition(sheet, arm))):
        if not held.is_shield:
            made = held.gear.enhancement or int(held.masterwork and kind == "attack")
            found.append(Modifier(kind, made, "enhancement", held.name))
        if held.gear.material == "silver" and kind == "damage":
            found.append(Modifier(kind, -1, source="Silver"))
    return found + _weapons_own(sheet, arm, kind)


def _weapons_own(sheet: "Sheet", arm: Arm, kind: str) -> list[Modifier]:
    if not (arm.item and arm.item.definition):
        return []
    own = filter(is_weapons_own, arm.item.definition.modifiers + arm.item.gear.modifiers)
    return [modifier for modifier in resolved(own, arm.item.name, sheet.level) if modifier.target == kind]


def _proficient(sheet: "Sheet", arm: Arm) -> bool:
    if arm.item is None or sheet.proficient(arm.kind) or sheet.proficient(arm.item.gear.item):
        return True
    heavy_exotic = arm.weapon.group == "exotic" and arm.weapon.hands == "one" and arm.grip == "both"
    return sheet.proficient("martial" if heavy_exotic or sheet.has(f"familiar:{arm.kind}") else arm.weapon.group)


def _flurries(sheet: "Sheet", arm: Arm) -> bool:
    return arm.weapon.monk and arm.grip != "off" and bool(switched(sheet, "flurry"))


def _reloads(sheet: "Sheet", arm: Arm) -> bool:
    """Even with Rapid Reload, a heavy crossbow takes a move action."""
    return arm.weapon.reload and (arm.kind == "Heavy crossbow" or not sheet.has(f"rapid_reload:{arm.kind}"))


def _shoots_rapidly(sheet: "Sheet", arm: Arm) -> bool:
    return arm.ranged and not _reloads(sheet, arm) and bool(switched(sheet, "rapid_shot"))


def _full_attack_penalties(sheet: "Sheet", arm: Arm) -> list[Source]:
    if switched(sheet, "charging") and not arm.ranged:
        return []
    parts = part("Flurry of blows", sheet.figure("flurry").total) if _flurries(sheet, arm) else []
    if arm.paired:
        untrained = -10 if arm.grip == "off" else -6
        penalty = (-4 if sheet.has("two_weapon_fighting") else untrained) + 2 * light_off_hand(sheet)
        parts.append(Source("Two weapons", penalty))
    return parts + part("Rapid Shot", -2 * _shoots_rapidly(sheet, arm))


def _hindrances(sheet: "Sheet", arm: Arm) -> list[Source]:
    parts = part("Not proficient", 0 if _proficient(sheet, arm) else -4) + unproficient(sheet, "str")
    for held, armor in worn(sheet.gear):
        if armor.kind == "tower":
            parts.append(Source(held.name, -2))
        elif held.gear.item == "Buckler" and arm.grip != "main":
            parts.append(Source(held.name, -1))
    if arm.own and arm.own.secondary:
        parts.append(Source("Secondary attack", -2 if sheet.has("multiattack") else -5))
    if arm.weapon.strength == "composite" and arm.item and sheet.modifier("str") < arm.item.gear.rating:
        parts.append(Source("Too weak for the bow", -2))
    return parts


def _attack_ability(sheet: "Sheet", arm: Arm) -> list[Source]:
    strength, dexterity = ability_part(sheet, "str"), ability_part(sheet, "dex")
    if arm.ranged or sheet.score("str") is None:
        return [dexterity]
    if sheet.has("weapon_finesse") and (arm.weapon.hands == "light" or arm.weapon.finesse):
        shield = part("Shield", sum(armor.check for held, armor in worn(sheet.gear) if held.is_shield))
        if dexterity.value + sum(source.value for source in shield) > strength.value:
            return [replace(dexterity, name="Dexterity (Weapon Finesse)"), *shield]
    return [strength]


def _arm(sheet: "Sheet", key: str) -> Arm | None:
    wanted = name_key(key.partition(":")[2])
    return next((arm for arm in sheet.arms if name_key(arm.id) == wanted), None)


def to_hit(sheet: "Sheet", key: str) -> Figure:
    if (arm := _arm(sheet, key)) is None:
        return Figure(0)
    parts = [Source("Base attack", sheet.figure("bab").total), *_attack_ability(sheet, arm)]
    parts += part("Base figure", arm.own.attack_base if arm.own else 0) + part("Size", SIZE_MODIFIERS[sheet.size])
    parts += _hindrances(sheet, arm) + _full_attack_penalties(sheet, arm) + drained(sheet)
    return stack(parts, _modifiers(sheet, arm, "attack"))


def _strength_to_damage(sheet: "Sheet", arm: Arm) -> list[Source]:
    ability: Ability = "str"
    bonus, kind = sheet.modifier(ability), arm.weapon.strength
    share = arm.own.strength if arm.own else 1 if _flurries(sheet, arm) else {"off": 0.5, "both": 1.5}.get(arm.grip, 1)
    if kind == "none" or not share:
        return []
    if bonus <= 0 or kind != "full":
        return part("Strength", min(bonus, arm.item.gear.rating if kind == "composite" and arm.item else 0))
    return part({0.5: "Strength × ½", 1.5: "Strength × 1½"}.get(share, "Strength"), int(bonus * share))


def damage_bonus(sheet: "Sheet", key: str) -> Figure:
    if (arm := _arm(sheet, key)) is None or not arm.weapon.dice:
        return Figure(0)
    parts = _strength_to_damage(sheet, arm) + part("Base figure", arm.own.damage_base if arm.own else 0)
    if not arm.ranged and (arm.unarmed or (arm.weapon.hands != "light" and not arm.id.endswith("other end"))):
        parts += part("Power Attack", switched(sheet, "power_attack") * (2 if arm.grip == "both" else 1))
    return stack(parts, _modifiers(sheet, arm, "damage"))


def _sequence(sheet: "Sheet", arm: Arm) -> list[int]:
    """What each attack of a full attack has less than the first."""
    if (switched(sheet, "charging") and not arm.ranged) or _reloads(sheet, arm):
        return [0]
    if arm.grip == "off":
        more = sheet.has("improved_two_weapon_fighting") + sheet.has("greater_two_weapon_fighting")
        return [-5 * place for place in range(1 + more)]
    own = arm.own
    extra = (own.count - 1 if own else 0) + _shoots_rapidly(sheet, arm)
    extra += sheet.figure("flurry_attacks").total if _flurries(sheet, arm) else 0
    leads = own is None or own is next(
        other.own for other in sheet.arms if other.own and other.own.routine == own.routine
    )
    extra += leads and sheet.has("extra_attack")
    count = iteratives(sheet.figure("bab").total) if own is None or own.iterative else 1
    return [0] * min(extra, 100) + [-5 * place for place in range(count)]


def _qualities(sheet: "Sheet", arm: Arm, damage: Figure) -> frozenset[str]:
    found = list(arm.own.qualities if arm.own else ())
    for held in filter(None, (arm.item, _ammunition(sheet, arm))):
        found += [*held.gear.qualities, held.gear.material]
    if arm.natural or arm.unarmed:
        found += sheet.pool.subjects("strikes_as")
    if arm.weapon.both_types:
        found += [TYPE_NAMES.get(kind, "") for kind in arm.weapon.types]
    if any(source.type == "enhancement" and source.value > 0 for source in damage.sources):
        found.append("magic")
    return frozenset(map(fold, filter(None, found)))


def attack_of(sheet: "Sheet", arm: Arm) -> Attack:
    figure, bonus = sheet.figure(f"to_hit:{arm.id}"), sheet.figure(f"damage_bonus:{arm.id}")
    weapon, ammunition = arm.weapon, _ammunition(sheet, arm)
    notes = [arm.own.extra if arm.own else "", *(held.gear.extra for held in (arm.item, ammunition) if held)]
    extras = tuple(extra for note in notes for extra in extras_in(note))
    if switched(sheet, "sneak_attack") and weapon.dice:
        extras += (Extra(Dice.of(min(100, sheet.figure("sneak_attack").total), 6), "sneak attack"),)
    keen = sheet.has(f"keen:{arm.kind}") or bool(arm.item and arm.item.gear.keen)
    reach = (2 if arm.thrown else 1.5) if sheet.has("far_shot") else 1
    alone = 0 if figure.overridden else sum(source.value for source in _full_attack_penalties(sheet, arm))
    return Attack(
        arm.id,
        arm.name,
        figure,
        tuple(figure.total + step for step in _sequence(sheet, arm)),
        figure.total - alone,
        stack((), sheet.modifiers("confirm") + _weapons_own(sheet, arm, "confirm")).total,
        arm_dice(sheet, arm).plus(bonus.total),
        bonus,
        extras,
        weapon.types,
        _qualities(sheet, arm, bonus),
        max(2, 2 * weapon.threat - 21) if keen else weapon.threat,
        weapon.multiplier,
        arm.ranged,
        int(weapon.range * reach) if arm.ranged else 0,
        weapon.touch,
        weapon.nonlethal,
        arm.item is None or arm.item.equipped,
        ammunition,
        ", ".join(filter(None, notes)),
        arm,
    )
