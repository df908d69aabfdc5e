"""Damage to several creatures at once, with a save for each."""

from woundbook_rules.actions.damage import checked_amount
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import RollRequest
from woundbook_rules.base.text import counted
from woundbook_rules.content.conditions import Situation
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.actor import Actor
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Table
from woundbook_rules.mechanics import harm
from woundbook_rules.mechanics.saving import after_save_for_half, makes_save
from woundbook_rules.model.basics import Save
from woundbook_rules.model.game import Game


class AreaDamage(Action, frozen=True):
    """The damage is rolled once. A made `save` halves it, or with `negates` avoids it; with no `save` all take it."""

    targets: tuple[int, ...]
    dice: Dice
    blow: Blow
    save: Save | None = None
    dc: int = 10
    negates: bool = False

    def label(self, game: Game) -> str:
        return f"Area damage to {counted(len(self.targets), 'creature')}"

    def apply(self, table: Table) -> None:
        actors = [actor for actor in table.actors() if actor.id in self.targets and not actor.dead]
        if not actors:
            raise Refusal("Nobody alive is in the area.")
        for actor in actors:
            actor.system.check_blow(actor, self.blow)
        amount = checked_amount(self.dice).bonus
        if not (
            actors := [one for one in actors if not harm.is_spared(one, "The damage", self.blow.source | {"area"})]
        ):
            return
        if self.dice.groups:
            amount = max(1, table.roll(RollRequest(self.blow.cause or "Area damage", self.dice, "area")).total)
        for actor in actors:
            if share := self._share(actor, amount):
                harm.strike(actor, share, replace(self.blow, tags=self.blow.tags | {"area"}))
            else:
                actor.log(f"{actor.name} escapes unharmed.")

    def _share(self, actor: Actor, amount: int) -> int:
        if self.save is None:
            return amount
        made = makes_save(actor, self.save, self.dc, self.blow.cause, Situation(self.blow.source | {"area"}, open=True))
        if self.negates:
            return 0 if made else amount
        return after_save_for_half(actor, self.save, made, amount, self.blow.source)
