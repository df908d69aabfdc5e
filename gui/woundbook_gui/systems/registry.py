"""Finds a damage system's screens, in the folder named for its key. Only those in use are imported."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import System

if TYPE_CHECKING:
    from woundbook_gui.systems.common.block import DamageBlock
    from woundbook_gui.systems.common.panel import DamagePanel


def panel_kind(system: System) -> "type[DamagePanel]":
    kind: type[DamagePanel] = _module(system, "panel").PANEL
    return kind


def damage_block(being: Being, *, blank: bool = False) -> "DamageBlock":
    """A `blank` one has gaps in place of the creature's own figures."""
    block: DamageBlock = _module(being.system, "block").block(being, blank)
    return block


def _module(system: System, name: str) -> ModuleType:
    return import_module(f"woundbook_gui.systems.{system.key}.{name}")
