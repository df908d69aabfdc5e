"""The creature's own lasting rules."""

from woundbook_gui.parts.drafts import TextDraft
from woundbook_gui.parts.lines.editor import LinesEditor, sheet_reader
from woundbook_gui.parts.sheet_parts import SheetCard
from woundbook_gui.session.document import Document
from woundbook_rules.actions.figures import SetOwnRules
from woundbook_rules.engine.being import Being


class OwnRulesCard(SheetCard):
    """They are stored on Enter, and when the focus leaves."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, "Your own rules")
        self.editor = LinesEditor("Your own rules", lambda: sheet_reader(self.being.body), rows=2)
        self.draft = TextDraft(self.editor.box, self._store, pauses=False)
        self.editor.box.line_entered.connect(self.draft.store)
        document.loaded.connect(self.draft.forget)
        self.body.addWidget(self.editor)
        self._names_from: object = None

    def refresh(self, being: Being) -> None:
        if being.id != self.draft.owner:
            self.draft.store()
        rules = self.editor.kept = being.creature.build.rules
        self.draft.show(being.id, "\n".join(rules))
        if self._names_from != (names_from := (being.id, id(being.body.library))):
            self._names_from = names_from
            self.editor.look_again()

    def _store(self, owner: int, _text: str) -> None:
        if (rules := self.editor.lines()) != self.editor.kept:
            self.document.submit(SetOwnRules(owner, rules))
