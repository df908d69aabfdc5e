"""Using a daily ability that needs to be told on whom, how much, or with what choice."""

from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.picking import suggest
from woundbook_gui.session.document import Document
from woundbook_rules.actions.effects import UseAbility
from woundbook_rules.engine.being import Being
from woundbook_rules.model.definitions import Choose
from woundbook_rules.sheet.choices import options_for
from woundbook_rules.sheet.uses import UseRow

_LONGEST_NAME = 40


def choice_for(being: Being, use: UseRow) -> Choose:
    """What the effect that it starts needs chosen, if anything."""
    library = being.body.library
    spell = library.spells.find(use.definition.spell)
    effect = library.effects.find(use.definition.effect or (spell.effect if spell else ""))
    return effect.choose if effect else ""


class UseDialog(ActionForm):
    def __init__(self, document: Document, being: Being, use: UseRow) -> None:
        super().__init__(document, being, use.name, f"{use.left} of {use.total} left.")
        self._use = use
        others = [(other.name[:_LONGEST_NAME], other.id) for other in being.game.creatures if other.id != being.id]
        own = "Nobody else" if use.definition.spell else being.name[:_LONGEST_NAME]
        self.recipient: Choice[int | None] = Choice("On", [(own, None), *others])
        self.points = Field("Points", f"1 to {use.left}", chars=8)
        self.choice = Field("Choice")
        if use.definition.heals:
            self.add_row("Points", self.points)
        if choose := choice_for(being, use):
            suggest(self.choice, options_for(being.body.library, choose))
            self.add_row("Choice", self.choice)
        self.add_row("On", self.recipient)
        self.finish("Use")

    def action(self) -> UseAbility:
        count = self.read_number(self.points, "5") if self._use.definition.heals else 1
        return UseAbility(self.being.id, self._use.name, count, self.recipient.value, self.choice.text())
