"""Keeping a game on its declared damage system while its homebrew changes."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import fold
from woundbook_rules.content.built_in import OWN, entry_id
from woundbook_rules.engine.table import Table
from woundbook_rules.model.definitions import DamageSystem
from woundbook_rules.model.health.declared import DeclaredHealth
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.systems.registry import SYSTEMS, key_of, system_named


def _key_now(key: str, old: Homebrew, new: Homebrew) -> str:
    """An entry keeps its id when it is renamed."""
    if was := next((entry for entry in old.systems if key_of(entry) == key), None):
        kept = was.id or entry_id(OWN, DamageSystem, was.name)
        key = next((key_of(entry) for entry in new.systems if entry.id == kept), key)
    try:
        return system_named(key, new, offered=False).key
    except Refusal:
        raise Refusal(f"The game uses {was.name if was else key}. Change to another damage system first.") from None


def _check_names(fresh: list[DamageSystem], homebrew: Homebrew) -> None:
    taken = {fold(name) for system in SYSTEMS.values() for name in (system.key, system.name)}
    keys = [key_of(entry) for entry in homebrew.systems]
    for entry in fresh:
        if not taken.isdisjoint((fold(entry.name), key_of(entry))) or keys.count(key_of(entry)) > 1:
            raise Refusal(f"There is already a damage system called {entry.name}.")


def take_homebrew(table: Table, homebrew: Homebrew) -> None:
    """A system that is in use may be changed or renamed, but not deleted."""
    old = table.game.homebrew
    if homebrew.systems == old.systems:
        table.update(homebrew=homebrew)
        return
    _check_names([entry for entry in homebrew.systems if entry not in old.systems], homebrew)
    creatures = []
    for creature in table.game.creatures:
        health, former = creature.health, creature.former
        if isinstance(health, DeclaredHealth):
            health = replace(health, key=_key_now(health.key, old, homebrew))
        if former and DeclaredHealth in (type(former.health), type(former.became)):
            former = None
        creatures.append(replace(creature, health=health, former=former))
    table.update(homebrew=homebrew, system=_key_now(table.game.system, old, homebrew))
    table.set_roster(tuple(creatures))
