"""The systems that a game can use. A plain list, since modules found by scanning vanish from frozen builds."""

from woundbook_rules.engine.system import System, installed
from woundbook_rules.model.definitions import Homebrew
from woundbook_rules.model.game import Game
from woundbook_rules.model.settings import SELF_CARE, Setting
from woundbook_rules.systems.hp.rules import HitPoints
from woundbook_rules.systems.levels.rules import DamageLevels
from woundbook_rules.systems.save.rules import DamageSave
from woundbook_rules.systems.wounds.rules import Wounds

SYSTEMS: dict[str, System] = {
    system.key: installed(system) for system in (DamageLevels(), Wounds(), DamageSave(), HitPoints())
}


def settings_of(system: str) -> tuple[Setting, ...]:
    return SYSTEMS[system].settings + (SELF_CARE,) * SYSTEMS[system].has_care


SETTINGS: dict[str, Setting] = {setting.key: setting for system in SYSTEMS for setting in settings_of(system)}


def new_game(system: str = "levels") -> Game:
    return Game(system, {key: setting.default for key, setting in SETTINGS.items()}, Homebrew())


def changed_settings(game: Game) -> list[Setting]:
    """The settings of the game's system that are not at their defaults."""
    return [setting for setting in settings_of(game.system) if game.rules[setting.key] != setting.default]
