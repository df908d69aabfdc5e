"""Built characters for tests, made by typed lines."""

from tests.support.play import Play
from woundbook_rules.base.rolls import Roller
from woundbook_rules.play.play import play as play_action


class Hero(Play):
    """`Hero("dwarf", "fighter 2, cleric 1", "str=16")`. The scores given are totals, with the race in them."""

    def __init__(self, race, classes, scores="", *lines, system="hp"):
        super().__init__(system, "add A", f"race {race}")
        for entry in classes.split(", "):
            name, _, count = entry.rpartition(" ")
            self(*[f"level {name}"] * int(count))
        self(*[f"set {scores}"] * bool(scores), *lines)

    @property
    def sheet(self):
        return self.being("A").sheet

    @property
    def build(self):
        return self.being("A").creature.build

    @property
    def last(self):
        return " ".join(entry.text for entry in self.outcome.entries)

    def total(self, *keys):
        totals = tuple(self.sheet.figure(key).total for key in keys)
        return totals if len(keys) > 1 else totals[0]

    def do(self, action, *faces):
        self.outcome = play_action(self.game, action, Roller(faces=faces))
        self.history.commit(self.outcome)
        return self

    def equip(self, *items):
        for item in items:
            self(f"gain {item.removesuffix(' off hand').removesuffix(' both hands')}", f"equip {item}")
        return self

    def attack(self, name):
        return next(attack for attack in self.sheet.attacks if attack.name == name)

    def line(self, name):
        """As in "+6/+1 1d8+3"."""
        attack = self.attack(name)
        return f"{attack.bonus_text} {attack.damage_text}".replace("−", "-")

    def item(self, name):
        return next(held for held in self.sheet.gear if held.name == name)
