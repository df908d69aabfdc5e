"""Two creatures with rules of their own, and dice that are told what to show."""

from tests.support.play import Play
from woundbook_rules.actions.figures import SetOwnRules
from woundbook_rules.base.rolls import Roller
from woundbook_rules.play.play import play as play_action

OF_A_FIGHT = ("attack", "miss-chance", "confirm", "resistance", "damage", "area-save", "poison")


class Duel(Play):
    """Ann of the party and Bo, a foe, have AC 10, saves of +0 and an attack at +5 for 1d4.

    `roll(line, 12, 3)` gives the faces of its d20s and d100s, in order. Further ones are high, and other dice show 2.
    """

    def __init__(self, system, ann=(), bo=()):
        figures = "hp=80 level=8 fort=0 ref=0 will=0 attack=+5/1d4s"
        self._faces = []
        super().__init__(system, f"add Ann {figures}", f"foe Bo {figures}", die=self._face)
        for creature, rules in zip(self.game.creatures, (ann, bo), strict=True):
            if rules:
                self.history.commit(play_action(self.game, SetOwnRules(creature.id, tuple(rules)), Roller()))

    def _face(self, sides):
        return 2 if sides < 20 else self._faces.pop(0) if self._faces else sides

    def roll(self, line, *faces):
        self._faces = list(faces)
        self(line)
        assert self._faces == [], "fewer dice were asked for"
        return self

    def rolls(self, *kinds):
        return [roll for roll in self.outcome.rolls if roll.request.kind in (kinds or OF_A_FIGHT)]

    @property
    def kinds(self):
        return [roll.request.kind for roll in self.rolls()]

    @property
    def last(self):
        return " ".join(entry.text for entry in self.outcome.entries)

    @property
    def acting(self):
        return self.game.creature(self.game.fight.acting.creature).name

    def effects(self, name):
        return [effect.name for effect in self.being(name).creature.status.effects]

    def lost(self, name):
        return self.being(name).creature.status.ability_damage
