"""The dialog in which one entry is written."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from woundbook_gui.features.homebrew.form import FormDialog
from woundbook_gui.features.homebrew.kinds import FORMS
from woundbook_gui.kit.widgets.buttons import Button, Check
from woundbook_gui.kit.widgets.form import captioned, filled, required, short_text
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import add, boxed, row
from woundbook_gui.parts.picking import NameDialog
from woundbook_gui.session.document import Document
from woundbook_rules.actions.homebrew import SaveHomebrew, users_of
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_NAME
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.content.built_in import TABLES
from woundbook_rules.content.library import library_of
from woundbook_rules.content.naming import name_key
from woundbook_rules.model.definitions import CharacterClass, Definition, Item
from woundbook_rules.model.homebrew import Homebrew

_UNFINISHED = "An import knew little more than its name. Fill in what you need; saving marks it as complete."
_MOST_USERS = 4
_SRD = library_of(Homebrew())


def copy_of(source: Definition, name: str) -> Definition:
    """The same under another name. A class keeps the spell list that went by its old one."""
    if isinstance(source, CharacterClass) and source.casting and not source.casting.lists:
        source = replace(source, casting=replace(source.casting, lists=(source.name,)))
    return replace(source, name=name, aliases=source.aliases if name == source.name else (), unfinished=False)


def _completed(entry: Definition) -> Definition:
    """What follows from the rest, and would otherwise have to be said twice."""
    if isinstance(entry, CharacterClass) and entry.advances and not entry.advances_at:
        return replace(entry, advances_at=tuple(range(1, entry.max_level + 1)))
    if isinstance(entry, Item) and entry.category == "goods" and (entry.weapon or entry.armor):
        return replace(entry, category="armor" if entry.armor else "weapon")
    return entry


class EntryDialog(FormDialog[Definition]):
    """`was` is the name of the homebrew entry that it changes, if any. `saved` gets its name once it is stored."""

    def __init__(
        self,
        document: Document,
        parent: QWidget | None,
        entry: Definition,
        was: str = "",
        saved: Callable[[str], object] | None = None,
    ) -> None:
        kind, noun = type(entry), TABLES[type(entry)][1]
        users = users_of(document.game, kind, was) if was else []
        used = f"on the sheet of {listed(users[:_MOST_USERS])}" if users else ""
        super().__init__(document, parent, f"{'Edit' if was else 'New'} {noun}", entry, FORMS[kind], (860, 660))
        self.subtitle.set(used)
        self._document, self._kind, self._was, self._saved = document, kind, was, saved
        self.name = filled("Name", entry.name, f"What the {noun} is called")
        self.name.textChanged.connect(self._explain_name)
        self.unfinished = Check("Keep it marked as unfinished")
        notice = boxed(row((Paragraph(_UNFINISHED, tone="warning"), 1), self.unfinished))
        start = Button(f"Fill in from another {noun}…", self._ask_source)
        add(self.body, captioned(boxed(row((self.name, 1), start)), "Name"), notice, (self.form, 1))
        notice.setVisible(entry.unfinished)
        self.add_cancel()
        self.add_button("Save", self._save, primary=True)
        self._explain_name()
        self.name.setFocus()
        self.name.selectAll()

    def _explain_name(self) -> None:
        catalog, name = _SRD.catalog(self._kind), self.name.text()[:MAX_NAME]
        built_in = catalog.find(name)
        replaces = built_in and name_key(built_in.name) == name_key(name)
        kept = "It is kept in this game’s file. One Undo takes it back."
        self.note.set(f"In this game it takes the place of the SRD’s {name.strip()}." if replaces else kept, "muted")

    def _ask_source(self) -> None:
        catalog = library_of(self._document.game.homebrew).catalog(self._kind)

        def chosen(name: str) -> None:
            self.name.setText(self.name.text().strip() or name)
            self.form.load(copy_of(catalog.require(name), self.name.text()))

        plural = TABLES[self._kind][0].capitalize()
        NameDialog(self, "Fill in from", plural, (entry.name for entry in catalog), chosen).open()

    def _read_name(self, text: str) -> str:
        catalog, name = library_of(self._document.game.homebrew).catalog(self._kind), " ".join(short_text(text).split())
        if not name:
            raise Refusal(f"The {catalog.noun} needs a name.")
        if catalog.is_homebrew(name) and name_key(name) != name_key(self._was):
            raise Refusal(f"There is already a homebrew {catalog.noun} called {name}.")
        return name

    def _save(self) -> None:
        name, entry = required(self.name, self._read_name), self.form.read()
        if not self._was and name != entry.name:
            entry = replace(entry, aliases=())
        entry = _completed(replace(entry, name=name, unfinished=self.unfinished.isChecked()))
        self._document.submit(SaveHomebrew(entry, self._was), done=lambda _: self._close(name))

    def _close(self, name: str) -> None:
        self.accept()
        if self._saved:
            self._saved(name)
