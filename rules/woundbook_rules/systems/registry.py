"""The systems that a game can use. A plain list, since modules found by scanning vanish from frozen builds."""

from woundbook_rules.engine.system import System, installed, system_of
from woundbook_rules.model.game import Game
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.model.settings import SELF_CARE, Setting
from woundbook_rules.systems.hp.rules import HitPoints
from woundbook_rules.systems.levels.rules import DamageLevels
from woundbook_rules.systems.save.rules import DamageSave
from woundbook_rules.systems.wounds.rules import Wounds
from woundbook_rules.systems.wounds.settings import REOPEN

SYSTEMS: dict[str, System] = {
    system.key: installed(system) for system in (DamageLevels(), Wounds(), DamageSave(), HitPoints())
}
EXAMPLE_SYSTEM, EXAMPLE_SETTING = Wounds.key, f"{REOPEN.key} on"


def settings_of(system: str) -> tuple[Setting, ...]:
    return SYSTEMS[system].settings + (SELF_CARE,) * SYSTEMS[system].has_care


SETTINGS: dict[str, Setting] = {setting.key: setting for system in SYSTEMS for setting in settings_of(system)}


def new_game(system: str = "levels") -> Game:
    return Game(system, {key: setting.default for key, setting in SETTINGS.items()}, Homebrew())


def changed_settings(game: Game) -> list[Setting]:
    """The settings of the game's system that are not at their defaults."""
    return [setting for setting in settings_of(game.system) if game.rules[setting.key] != setting.default]


def system_for(game: Game, creature_id: int | None = None) -> System:
    """The creature's, or else the selected one's. With nobody in the game, the one that a newcomer would get."""
    wanted = game.selected if creature_id is None else creature_id
    return SYSTEMS[game.system] if wanted is None else system_of(game.creature(wanted).health)
