"""What is upon a creature for now, apart from its injuries."""

from typing import Annotated

from msgspec import Meta

from woundbook_rules.base.limits import Amount, Bonus, Lines, Name, Seconds
from woundbook_rules.base.record import Record
from woundbook_rules.model.basics import MAX_ENTRIES, MAX_HIT_DICE, Ability, LevelCount
from woundbook_rules.model.build import Prepared


class Effect(Record, frozen=True, omit_defaults=True):
    """A buff or condition at caster `level`. One made up on the spot has only its own `rules`.

    One that is `waiting` is what a spell or a poison left behind, and its name is in no table. It was caused `by` a
    creature, with these `tags` and this `dc`, and in a fight its times come on the turn of `count`. Its timers run
    from `began_at`, and the next is due at `beat_at`.
    """

    name: Name
    ends_at: Seconds | None = None
    level: LevelCount = 1
    choice: Name = ""
    rules: Lines = ()
    id: Amount = 0
    waiting: bool = False
    by: int | None = None
    count: int | None = None
    tags: tuple[Name, ...] = ()
    dc: Amount | None = None
    points: Bonus = 0
    began_at: Seconds | None = None
    beat_at: Seconds | None = None

    @property
    def title(self) -> str:
        return f"{self.name} ({self.choice})" if self.choice else self.name


class NegativeLevel(Record, frozen=True):
    """At `due_at` it takes a save against `dc`, or just fades if it has none. A failed save leaves it `lost`."""

    due_at: Seconds | None = None
    dc: Amount | None = None
    lost: bool = False


class Status(Record, frozen=True):
    """`used` counts uses by name; slow ones come back at `renews_at`. `cast` is the slots spent, by class."""

    effects: Annotated[tuple[Effect, ...], Meta(max_length=MAX_ENTRIES)] = ()
    ability_damage: dict[Ability, Amount] = {}
    ability_drain: dict[Ability, Amount] = {}
    negative_levels: Annotated[tuple[NegativeLevel, ...], Meta(max_length=MAX_HIT_DICE)] = ()
    used: dict[Name, Amount] = {}
    renews_at: dict[Name, Seconds] = {}
    cast: dict[Name, tuple[Prepared, ...]] = {}
    toggles: dict[Name, Amount] = {}

    @property
    def doses(self) -> tuple[Effect, ...]:
        """The poisons that have more to come."""
        return tuple(effect for effect in self.effects if effect.waiting and effect.rules and "poison" in effect.tags)

    def lost(self, *, drain: bool) -> dict[Ability, Amount]:
        return self.ability_drain if drain else self.ability_damage
