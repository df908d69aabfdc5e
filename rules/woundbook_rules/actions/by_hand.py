"""The table's last word: any state can be set by hand, and the journal says so."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.text import listed
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.standing import HandField
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics.revival import raise_dead
from woundbook_rules.model.creature import Temporary
from woundbook_rules.model.game import Game


def hand_fields(being: Being) -> list[HandField]:
    """All that `SetState` can set on this creature, with the values as they are."""
    if being.system.rolls_temporary:
        temporary = HandField("temp", "Temporary hit points", being.temporary_points)
    else:
        temporary = HandField("temp", "DR from temporary hit points", being.system.injury(being).damage_reduction)
    return [*being.system.hand_fields(being), temporary, HandField("dead", "Dead", being.dead)]


def _spell(field: HandField, value: int) -> str:
    if isinstance(field.value, bool):
        return f"{field.title.lower()} {'on' if value else 'off'}"
    return f"{field.title.lower()} {field.choices[value] if field.choices else value}"


class SetState(Action, frozen=True):
    """`values` holds only the `hand_fields` that change."""

    target: int
    values: dict[str, int]

    def label(self, game: Game) -> str:
        return f"Set {game.creature(self.target).name}’s state"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        fields = {field.key: field for field in hand_fields(actor)}
        for key, value in self.values.items():
            if key not in fields:
                raise Refusal(f"“{key}” cannot be set here. Use {listed(fields, 'or')}.")
            most = len(fields[key].choices) - 1 if fields[key].choices else MAX_AMOUNT
            if not 0 <= value <= most:
                raise Refusal(f"{fields[key].title} runs from 0 to {most:,}.")
        if actor.dead and self.values.get("dead") == 0:
            raise_dead(actor, self.values.get("damage"))
        if "temp" in self.values:
            self._set_temporary(actor, self.values["temp"])
        if not actor.dead:
            actor.system.set_by_hand(actor, self.values)
        elif self.values.keys() - {"dead", "temp"}:
            raise Refusal(f"{actor.name} is dead. Raise them to change their injuries.")
        if self.values.get("dead"):
            actor.update(dead=True)
        changes = listed(_spell(fields[key], value) for key, value in self.values.items())
        actor.log(f"{actor.name} is set by hand: {changes or 'no change'}.")

    def _set_temporary(self, actor: Actor, value: int) -> None:
        grants = actor.creature.temporary
        grant = Temporary(value, 0 if actor.system.rolls_temporary else value, grants[-1].ends_at if grants else None)
        actor.update(temporary=(grant,) if value else ())


class RaiseDead(Action, frozen=True):
    target: int

    def label(self, game: Game) -> str:
        return f"Raise {game.creature(self.target).name}"

    def apply(self, table: Table) -> None:
        raise_dead(table.actor(self.target))
