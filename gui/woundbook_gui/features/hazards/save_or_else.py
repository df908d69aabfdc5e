"""Everyone saves, or…: a trap, or anything else that the table invents."""

from woundbook_gui.features.hazards.victims import Victims
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import STRETCH, column, row
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.lines.editor import LinesEditor
from woundbook_gui.session.document import Document
from woundbook_rules.actions.hazards import SaveOrElse
from woundbook_rules.content.proofreading import Proofreader
from woundbook_rules.content.targets import figure_name
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import SAVES, Save

_HINT = "The steps go to those who fail. With “if saved” or “if failed”, they go to all."
_EXAMPLES = ("damage 2d6 piercing", "apply Shaken for 1 minute", "damage 1d4 Con", "expose Filth fever")


class SaveOrElseDialog(ActionForm):
    """It starts with the selected creature's side ticked."""

    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Everyone saves, or…", _HINT, (940, 420))
        self.subtitle.set("")
        side = (other.id for other in being.game.creatures if other.side == being.creature.side)
        self.save: Choice[Save] = Choice("Save", [(figure_name(save), save) for save in SAVES])
        self.dc = Field("The DC", chars=4)
        self.against = Field("Against", "fear, trap…")
        self.called = Field("Name", "For the journal")
        self.steps = LinesEditor(
            "Steps", lambda: Proofreader(being.body.library, steps=True), (), _EXAMPLES, steps=True
        )
        self.victims = Victims(being.game, side, self.look_ahead)
        asked = row(self.save, Label("DC"), self.dc, Label("against"), self.against, Label("Name"), self.called)
        form = column(asked, Label("Or else", "heading"), self.steps, STRETCH, spacing=8)
        self.body.addLayout(row((form, 1), self.victims, spacing=14), 1)
        self.finish("Roll the saves")
        self.steps.box.textChanged.connect(self.look_ahead)
        self.save.setFocus()

    def action(self) -> SaveOrElse:
        dc, lines = self.read_number(self.dc, "15"), self.steps.lines()
        return SaveOrElse(self.victims.ticked, self.save.value, dc, lines, self.against.text(), self.called.text())
