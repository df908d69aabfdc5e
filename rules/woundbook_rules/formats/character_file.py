"""One character as a small game of its own, and the creatures of any game as arrivals in another."""

from collections.abc import Iterator

import msgspec

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.engine.case import Case
from woundbook_rules.formats import game_file
from woundbook_rules.formats.arrival import Arrival, Reading
from woundbook_rules.sheet.definitions import Definition, Homebrew, Skill
from woundbook_rules.sheet.library import TABLES, name_key, split_choice
from woundbook_rules.sheet.status import Status
from woundbook_rules.state.creature import Creature
from woundbook_rules.state.game import Game


def export_character(case: Case) -> bytes:
    """Opened as a game, it has the same rules, clock and injuries."""
    creature = case.creature
    homebrew = homebrew_needed(creature, case.game.homebrew)
    return game_file.encode(
        replace(case.game, creatures=(creature,), selected=creature.id, fight=None, homebrew=homebrew)
    )


def read_game_file(data: bytes) -> Reading:
    game = game_file.decode(data).game
    if not game.creatures:
        raise Refusal("It is a Woundbook game with nobody in it.")
    return Reading(tuple(_arrival(game, creature) for creature in game.creatures))


def _arrival(game: Game, creature: Creature) -> Arrival:
    """Injuries and effects run by the old game's clock and rules, so only what is permanent comes along."""
    status, case = creature.status, Case(game, creature)
    lost_levels = tuple(level for level in status.negative_levels if level.lost)
    lasting = Status(ability_drain=status.ability_drain, negative_levels=lost_levels, switches=status.switches)
    hurt = creature.dead or case.system.damage(case) or case.system.nonlethal(case)
    remarks = []
    if hurt or creature.temporary or status != lasting:
        remarks.append("It arrives rested and unhurt. Its injuries, effects and spent spells stay in the other game.")
    homebrew = homebrew_needed(replace(creature, status=lasting), game.homebrew)
    return Arrival(creature.name, creature.build, creature.side, homebrew, tuple(remarks), lasting)


def homebrew_needed(creature: Creature, homebrew: Homebrew) -> Homebrew:
    """The entries that it names, those that they name in turn, and the skills, which are on every sheet."""
    entries: list[Definition] = [entry for table, _ in TABLES.values() for entry in getattr(homebrew, table)]
    if not entries:
        return homebrew
    by_name: dict[str, list[Definition]] = {}
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            by_name.setdefault(name_key(name), []).append(entry)
    needed = {id(entry) for entry in entries if isinstance(entry, Skill)}
    waiting: list[object] = [creature.build, creature.status, homebrew.skills]
    while waiting:
        for text in _names_in(msgspec.to_builtins(waiting.pop(), builtin_types=(bytes,))):
            for name in (text, *split_choice(text), text.partition(":")[2]):
                fresh = [entry for entry in by_name.get(name_key(name), ()) if id(entry) not in needed]
                needed.update(map(id, fresh))
                waiting += fresh
    tables = {table: tuple(e for e in getattr(homebrew, table) if id(e) in needed) for table, _ in TABLES.values()}
    return replace(homebrew, **tables)


def _names_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _names_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _names_in(part)
