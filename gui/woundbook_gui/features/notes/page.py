"""The Notes tab: who the creature is. What is typed here is kept without a key to press."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout

from woundbook_gui.features.notes.portrait import PortraitButton, picture_filter, read_portrait
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.choosers import ask, open_chooser
from woundbook_gui.kit.widgets.dialog import Message
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.form import captioned
from woundbook_gui.kit.widgets.labels import ElidedLabel
from woundbook_gui.kit.widgets.layouts import STRETCH, add, column, row
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.parts.drafts import TextDraft, store_text
from woundbook_gui.parts.picking import suggest
from woundbook_gui.parts.sheet_parts import SheetCard, SheetPage
from woundbook_gui.session.document import Document
from woundbook_rules.actions.building import GainExperience
from woundbook_rules.actions.roster import Rename
from woundbook_rules.actions.writing import SetDetail, SetPortrait
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_TEXT
from woundbook_rules.building.advancement import effective_level, next_level_at
from woundbook_rules.building.measures import parse_change
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import ALIGNMENTS

_COLUMNS = 4
_FIELDS = (  # the detail, its caption, and how many columns it spans
    ("name", "Name", 3),
    ("player", "Player", 1),
    ("alignment", "Alignment", 1),
    ("deity", "Deity", 1),
    ("type", "Creature type", 1),
    ("experience", "Experience", 1),
    ("gender", "Gender", 1),
    ("age", "Age", 1),
    ("height", "Height", 1),
    ("weight", "Weight", 1),
    ("languages", "Languages", 3),
    ("challenge", "Challenge", 1),
)


class NotesPage(SheetPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.who = self.card(WhoCard(document))
        self.description = self.card(TextCard(document, "description", "Looks, manner, history…"))
        self.notes = self.card(TextCard(document, "notes", "Quests, debts, names to remember…"))
        add(self.body, self.who, (self.beside(self.description, self.notes, (2, 3)), 1))
        self._drafts = [*self.who.drafts.values(), self.description.draft, self.notes.draft]
        document.loaded.connect(self._forget)

    def refresh(self, being: Being) -> None:
        for draft in self._drafts:
            if draft.owner != being.id:
                draft.store()
        super().refresh(being)

    def _forget(self) -> None:
        for draft in self._drafts:
            draft.forget()


def _store(document: Document, detail: str, target: int, text: str) -> None:
    if detail == "experience" and (change := parse_change(text, "Experience")) is not None:
        document.submit(GainExperience(target, change))
    else:
        document.submit(Rename(target, text) if detail == "name" else SetDetail(target, detail, text))


class TextCard(SheetCard):
    def __init__(self, document: Document, detail: str, placeholder: str) -> None:
        super().__init__(document, detail.capitalize())
        self._detail = detail
        self.box = TextBox(detail.capitalize(), placeholder)
        self.draft = TextDraft(self.box, lambda target, text: store_text(document, SetDetail(target, detail, text)))
        self.fill((self.box, 1))

    def refresh(self, being: Being) -> None:
        self.draft.show(being.id, getattr(being.creature.build.details, self._detail))


class WhoCard(SheetCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Who")
        self.portrait = PortraitButton()
        self.portrait.clicked.connect(self._choose_portrait)
        self.portrait.dropped.connect(self._set_portrait)
        self._remove = Button("Remove portrait", lambda: document.perform(SetPortrait(self.being.id, b"")), "link")
        self._next_level = ElidedLabel(role="small")
        self.header.addWidget(self._next_level)
        self.fields = {detail: Field(caption) for detail, caption, _ in _FIELDS}
        self.drafts = {
            detail: TextDraft(field, partial(_store, document, detail)) for detail, field in self.fields.items()
        }
        self.fields["languages"].setMaxLength(MAX_TEXT)
        self.fields["experience"].setToolTip("Type +300 to add to it.")
        suggest(self.fields["alignment"], ALIGNMENTS)
        grid, at = QGridLayout(), 0
        grid.setSpacing(px(8))
        for detail, _, span in _FIELDS:
            grid.addLayout(captioned(self.fields[detail]), *divmod(at, _COLUMNS), 1, span)
            grid.setColumnStretch(at % _COLUMNS, 1)
            at += span
        add(self.body, row(column(self.portrait, self._remove, STRETCH, spacing=4), (grid, 1), spacing=16))

    def refresh(self, being: Being) -> None:
        details, sheet = being.creature.build.details, being.body
        self.portrait.set(details.portrait, being.name)
        self._remove.setVisible(bool(details.portrait))
        special = {"name": being.name, "experience": f"{details.experience:,}"}
        for detail, draft in self.drafts.items():
            draft.show(being.id, special.get(detail) or getattr(details, detail))
        owed, level = next_level_at(sheet) - details.experience, effective_level(sheet) + 1
        ahead = f"{owed:,} more experience for level {level}" if owed > 0 else f"Experience enough for level {level}"
        self._next_level.set(ahead if sheet.classes else "", "muted" if owed > 0 else "good")

    def _choose_portrait(self) -> None:
        ask(open_chooser(self, "Choose a portrait", Path.home(), picture_filter()), self._set_portrait)

    def _set_portrait(self, path: Path) -> None:
        try:
            self.document.submit(SetPortrait(self.being.id, read_portrait(path)))
        except Refusal as refusal:
            Message(self.window(), "That cannot be the portrait", str(refusal)).open()
