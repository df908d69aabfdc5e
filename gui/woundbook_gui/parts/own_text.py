"""The user's own words on a feat, a feature or a spell."""

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import add
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.parts.drafts import TextDraft, store_text
from woundbook_gui.session.document import Document
from woundbook_rules.actions.writing import SetOwnText
from woundbook_rules.engine.being import Being


class OwnTextDialog(Dialog):
    """However it is closed, the text is kept. `about` is what the tables say."""

    def __init__(self, document: Document, parent: QWidget, being: Being, name: str, about: str) -> None:
        super().__init__(parent, name, being.name, "Kept as you type.", size=(560, 400))
        self.box = TextBox("Your own text", "The full rule, a page number, a reminder…")
        self._draft = TextDraft(self.box, lambda target, text: store_text(document, SetOwnText(target, name, text)))
        self._draft.show(being.id, being.creature.build.texts.get(name, ""))
        add(self.body, *([Paragraph(about[:600])] if about else []), (self.box, 1))
        self.add_button("Done", self.accept, primary=True)
        self.box.setFocus()

    def done(self, result: int) -> None:
        self._draft.store()
        if not self._draft.left_over():  # too long a text stays, with the reason beside it
            super().done(result)
