"""Adding a creature from bare figures, changing them, and renaming."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.parts.figures_form import FiguresForm
from woundbook_gui.session.document import Document
from woundbook_rules.actions.roster import AddCreature, Rename, SetFigures, free_name
from woundbook_rules.base.errors import Refusal
from woundbook_rules.engine.action import Action, Together
from woundbook_rules.model.build import Build
from woundbook_rules.model.creature import Side
from woundbook_rules.model.game import Game
from woundbook_rules.sheet.bare import with_figures

_NOTE = "An empty field keeps its gray figure. Type - for no score."


def addition(form: FiguresForm, game: Game, side: Side = "party") -> AddCreature | None:
    """None if the form has something wrong, which it then shows."""
    try:
        free_name(game, form.name)
    except Refusal as refusal:
        form.refuse("name", refusal)
        return None
    figures = form.figures()
    return None if figures is None else AddCreature(form.name, with_figures(Build(), figures, game.homebrew), side)


class AddCreatureDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, "Add a creature", "from bare figures", _NOTE, (720, 0))
        self._document = document
        self.form = FiguresForm(Build(), document.game.homebrew)
        self.foe = Check("A foe, not one of the party")
        self.body.addWidget(Card("", self.form, self.foe))
        self.add_cancel()
        self.add_button("Add", self._add, primary=True)
        self.form.setFocus()

    def _add(self) -> None:
        if action := addition(self.form, self._document.game, "foe" if self.foe.isChecked() else "party"):
            self._document.submit(action, done=lambda _: self.accept())


def edit_figures(document: Document, parent: QWidget) -> None:
    if not (being := document.selected):
        return
    dialog = Dialog(parent, "Edit figures", being.name, _NOTE, (720, 0))
    form = FiguresForm(being.creature.build, being.game.homebrew)
    form.fields["name"].setText(being.name)

    def apply() -> None:
        if (figures := form.figures()) is None:
            return
        changes: list[Action] = [Rename(being.id, form.name)] if form.name != being.name else []
        changes += [SetFigures(being.id, figures)] if figures else []
        if changes:
            document.submit(Together(f"Edit {being.name}", tuple(changes)), done=lambda _: dialog.accept())
        else:
            dialog.accept()

    dialog.body.addWidget(Card("", form))
    dialog.add_cancel()
    dialog.add_button("Apply", apply, primary=True)
    form.setFocus()
    dialog.open()


def rename(document: Document, parent: QWidget) -> None:
    if not (being := document.selected):
        return
    dialog = Dialog(parent, "Rename", being.name)
    name = Field("Name")
    name.setText(being.name)
    name.selectAll()
    dialog.body.addWidget(name)
    dialog.add_cancel()
    dialog.add_button(
        "Rename", lambda: document.submit(Rename(being.id, name.text()), done=lambda _: dialog.accept()), primary=True
    )
    name.setFocus()
    dialog.open()
