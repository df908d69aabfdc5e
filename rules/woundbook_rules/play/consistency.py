"""What a game must hold to beyond the types of its fields. Faults are worded like the decoder's own."""

from collections.abc import Iterable
from itertools import count

from msgspec import ValidationError

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_CREATURES
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.game import Game
from woundbook_rules.model.health.wounds import WoundsHealth
from woundbook_rules.model.settings import Value, value_text
from woundbook_rules.systems.registry import SETTINGS, SYSTEMS, new_game

_MAX_ID = 10**9


def completed(game: Game) -> Game:
    """Fills in what a hand may leave out: a setting takes its default, and an item an id of its own."""
    return replace(game, rules=new_game().rules | game.rules, creatures=tuple(map(_with_gear_ids, game.creatures)))


def _with_gear_ids(creature: Creature) -> Creature:
    taken = {piece.id for piece in creature.build.gear}
    if len(taken) == len(creature.build.gear):
        return creature
    free, gear = (number for number in count(1) if number not in taken), {}
    for piece in creature.build.gear:
        own = next(free) if piece.id in gear else piece.id
        gear[own] = replace(piece, id=own)
    return replace(creature, build=replace(creature.build, gear=tuple(gear.values())))


def check_game(game: Game) -> None:
    if game.system not in SYSTEMS:
        raise _fault("system", f"The systems are {listed(SYSTEMS)}")
    for key, value in game.rules.items():
        _check_setting(key, value)
    if len(game.creatures) > MAX_CREATURES:
        raise _fault("creatures", f"A game can hold at most {MAX_CREATURES:,}")
    ids = _check_ids((creature.id for creature in game.creatures), "creatures", game.next_id, "next_id")
    if game.selected is not None and game.selected not in ids:
        raise _fault("selected", "No creature has that id")
    health = type(SYSTEMS[game.system].unhurt())
    for place, creature in enumerate(game.creatures):
        if type(creature.health) is not health:
            raise _fault(f"creatures[{place}].health.system", f"The game’s system is `{game.system}`")
    if fight := game.fight:
        for place, combatant in enumerate(fight.order):
            if combatant.creature not in ids:
                raise _fault(f"fight.order[{place}].creature", "No creature has that id, or it is in the order twice")
            ids.remove(combatant.creature)
        if fight.turn >= len(fight.order):
            raise _fault("fight.turn", "It is past the end of the order, whose first place is 0")
        if fight.began_at > game.seconds:
            raise _fault("fight.began_at", "It is later than the game’s clock")


def check_creature(creature: Creature, place: int) -> None:
    field, health = f"creatures[{place}]", creature.health
    if not creature.name.strip():
        raise _fault(f"{field}.name", "A creature needs a name")
    if isinstance(health, WoundsHealth):
        ids = (wound.id for wound in health.wounds)
        _check_ids(ids, f"{field}.health.wounds", health.next_wound, f"{field}.health.next_wound")


def _check_setting(key: str, value: Value) -> None:
    setting = SETTINGS.get(key)
    if setting is None:
        raise _fault(f"rules.{key}", "There is no such setting")
    if type(value) is not type(setting.default):
        kind = {bool: "true or false", int: "a whole number", str: "text"}.get(type(setting.default), "a list")
        raise _fault(f"rules.{key}", f"Expected {kind}")
    try:
        meant = value if value == setting.default else setting.parse(value_text(value))
    except Refusal as error:
        raise _fault(f"rules.{key}", str(error)) from None
    if meant != value:
        raise _fault(f"rules.{key}", f"Write it as {value_text(meant)}")


def _check_ids(ids: Iterable[int], field: str, next_id: int, next_field: str) -> set[int]:
    seen: set[int] = set()
    for place, one in enumerate(ids):
        if one in seen or not 0 < one < _MAX_ID:
            raise _fault(f"{field}[{place}].id", f"Each id is used once, and is from 1 to {_MAX_ID - 1:,}")
        seen.add(one)
    if not max(seen, default=0) < next_id <= _MAX_ID:
        raise _fault(next_field, f"It must be above every id in use, and at most {_MAX_ID:,}")
    return seen


def _fault(field: str, why: str) -> ValidationError:
    return ValidationError(f"{why} - at `$.game.{field}`")
