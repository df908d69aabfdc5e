"""Choosing the game's system and settings."""

from woundbook_rules.engine.action import Action
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.model.settings import Value, value_text
from woundbook_rules.play.conversion import change_system
from woundbook_rules.systems.registry import SETTINGS, settings_of, system_in


class ChangeSystem(Action, frozen=True):
    """`damage` edits, by creature, the figure that `conversion.carried` proposes."""

    system: str
    damage: dict[int, int] = {}

    def label(self, game: Game) -> str:
        return "Change system"

    def apply(self, table: Table) -> None:
        if self.system != table.game.system:
            change_system(table, self.system, self.damage)


class SetRules(Action, frozen=True):
    values: dict[str, Value]

    def label(self, game: Game) -> str:
        return "Change rules"

    def apply(self, table: Table) -> None:
        values = {key: SETTINGS[key].parse(value_text(value)) for key, value in self.values.items()}
        before = [(actor, actor.snapshot()) for actor in table.actors()]
        for actor, _ in before:
            actor.remember_state()
        for key, value in values.items():
            setting, old = SETTINGS[key], table.game.rules[key]
            house = " A house rule." if setting.is_house(value) else ""
            system = system_in(table.game)
            idle = "" if setting in settings_of(system.key) else f" It does nothing under {system.name}."
            table.log(f"Rule “{setting.title}”: {value_text(old)} → {value_text(value)}.{house}{idle}")
        table.update(rules=table.game.rules | values)
        for actor, old_being in before:
            actor.settle(old_being)
