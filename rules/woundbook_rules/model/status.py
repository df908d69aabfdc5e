"""What is upon a creature for now, apart from its injuries."""

from typing import Annotated

from msgspec import Meta

from woundbook_rules.base.limits import Amount, Name, Seconds
from woundbook_rules.base.record import Record
from woundbook_rules.model.basics import MAX_ENTRIES, MAX_HIT_DICE, Ability, LevelCount
from woundbook_rules.model.build import Prepared
from woundbook_rules.model.definitions import Poison
from woundbook_rules.model.modifiers import Modifier


class Effect(Record, frozen=True):
    """A buff or condition at caster `level`. One made up on the spot has only its own `modifiers`."""

    name: Name
    ends_at: Seconds | None = None
    level: LevelCount = 1
    choice: Name = ""
    modifiers: tuple[Modifier, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.name} ({self.choice})" if self.choice else self.name


class NegativeLevel(Record, frozen=True):
    """At `due_at` it takes a save against `dc`, or just fades if it has none. A failed save leaves it `lost`."""

    due_at: Seconds | None = None
    dc: Amount | None = None
    lost: bool = False


class Dose(Record, frozen=True):
    """A poison whose second save is still to come."""

    poison: Poison
    due_at: Seconds


class Switches(Record, frozen=True):
    """How the creature is fighting. `two_weapons` matters only while it holds two, and is None until it is chosen."""

    power_attack: LevelCount = 0
    combat_expertise: LevelCount = 0
    rapid_shot: bool = False
    flurry: bool = False
    charging: bool = False
    defensive: bool = False
    two_weapons: bool | None = None
    sneak_attack: bool = False


class Status(Record, frozen=True):
    """`used` counts uses by name; weekly ones come back at `renews_at`. `cast` is the slots spent, by class."""

    effects: Annotated[tuple[Effect, ...], Meta(max_length=MAX_ENTRIES)] = ()
    ability_damage: dict[Ability, Amount] = {}
    ability_drain: dict[Ability, Amount] = {}
    negative_levels: Annotated[tuple[NegativeLevel, ...], Meta(max_length=MAX_HIT_DICE)] = ()
    doses: Annotated[tuple[Dose, ...], Meta(max_length=MAX_ENTRIES)] = ()
    used: dict[Name, Amount] = {}
    renews_at: dict[Name, Seconds] = {}
    cast: dict[Name, tuple[Prepared, ...]] = {}
    switches: Switches = Switches()

    def lost(self, *, drain: bool) -> dict[Ability, Amount]:
        return self.ability_drain if drain else self.ability_damage
