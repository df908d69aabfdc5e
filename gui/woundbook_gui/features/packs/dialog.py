"""The installed packs, and what each would change in the open game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.choosers import open_chooser, save_chooser, wait_for
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.form import captioned, filled
from woundbook_gui.kit.widgets.layouts import STRETCH, add, row
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.session.document import Document
from woundbook_gui.storage import packs
from woundbook_gui.storage.homes import PACK_SUFFIX, safe_stem
from woundbook_gui.storage.offer import offer_packs_to
from woundbook_rules.actions.packs import TakePack
from woundbook_rules.base.errors import Refusal
from woundbook_rules.building.pack_changes import pack_differences, preview
from woundbook_rules.content.library import entries_of
from woundbook_rules.content.packs import Pack
from woundbook_rules.formats.newer import newer_notes
from woundbook_rules.formats.pack_file import export_pack

_KIND = "Woundbook packs"
_ADVICE = (
    "No pack is installed.\n\nA pack is a group’s homebrew in one file. Install one, and its entries turn up in "
    "every game beside the SRD’s. Export this game’s homebrew to make one."
)
_UP_TO_DATE = "Nothing to change. The game copies an entry from the pack when someone first uses it."


def _section(heading: str, lines: list[str]) -> str:
    return "\n".join((heading, *(f"•  {line}" for line in lines))) if lines else ""


def _page(name: str) -> TextBox:
    page = TextBox(name)
    page.setReadOnly(True)
    return page


class PacksDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget | None, arriving: Path | None = None) -> None:
        super().__init__(parent, "Packs", "Homebrew for all of your games", size=(800, 540))
        self._document, self._arriving = document, arriving
        self._packs: dict[Path, Pack] = {}
        self._problems: list[str] = []
        self.chosen: Choice[Path] = Choice("Installed pack", chosen=lambda _: self._refresh())
        ways = (("Update the entries that it uses", False), ("Take the whole pack", True))
        self.whole: Choice[bool] = Choice("For this game", ways, lambda _: self._refresh())
        self.page = _page("What would change")
        self._remove = Button("Remove", partial(self._attempt, self._uninstall))
        self._export = Button("Export this game’s homebrew…", lambda: ExportDialog(document, self).open())
        buttons = row(Button("Install or update from a file…", self._choose), self._export, STRETCH, self._remove)
        add(self.body, buttons, row((captioned(self.chosen), 1), (captioned(self.whole), 1)), (self.page, 1))
        self._undo = self.add_button("Undo", document.undo)
        self._accept = self.add_button("Accept for this game", self._take)
        self.add_cancel("Close")
        document.changed.connect(self._refresh)
        self._reload()

    def open(self) -> None:
        super().open()
        if self._arriving:
            self._attempt(partial(self._consider, self._arriving))

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Refusal as refusal:
            self.page.setPlainText(str(refusal))
            self._accept.setEnabled(False)
            self.refuse("Nothing was changed.")

    def _reload(self, wanted: str = "") -> None:
        self._packs, self._problems = packs.installed()
        offer_packs_to(self._document.game)
        self.chosen.set_options([(pack.manifest.title, path) for path, pack in self._packs.items()])
        ids = [pack.manifest.id for pack in self._packs.values()]
        self.chosen.setCurrentIndex(ids.index(wanted) if wanted in ids else 0)
        self._refresh()

    def _refresh(self) -> None:
        self._undo.hide()
        self.note.set("", "muted")
        self._export.setEnabled(bool(entries_of(self._document.game.homebrew)))
        for control in (self.chosen, self.whole, self._remove):
            control.setEnabled(bool(self._packs))
        self._attempt(self._show)

    def _show(self) -> None:
        game, parts, entries = self._document.game, [_ADVICE], list[str]()
        if self._packs:
            pack = self._packs[self.chosen.value]
            entries, figures = preview(game, pack, whole=self.whole.value)
            parts = [
                pack.manifest.text,
                _section("Entries that would change in this game", entries) or _UP_TO_DATE,
                _section("Figures, before and after", figures) or "Nobody’s figures change." * bool(entries),
                "" if entries else _section("In the pack", [entry.name for entry in entries_of(pack.entries)]),
                _section("Set aside in the pack", newer_notes(pack.entries)),
            ]
        parts += [_section("Set aside in this game", newer_notes(game.homebrew)), *self._problems]
        self.page.setPlainText("\n\n".join(filter(None, parts)))
        self._accept.setEnabled(bool(entries))

    def _choose(self) -> None:
        for path in wait_for(open_chooser(self, "Install a pack", Path.home(), f"{_KIND} (*{PACK_SUFFIX})")):
            self._attempt(partial(self._consider, path))

    def _consider(self, path: Path) -> None:
        InstallDialog(self, packs.read_pack(path), self._reload).open()

    def _uninstall(self) -> None:
        path = self.chosen.value
        title = self._packs[path].manifest.title
        packs.remove(path)
        self._reload()
        self.note.set(f"{title} is removed. Games keep the entries that they use.")

    def _take(self) -> None:
        self._document.submit(TakePack(self._packs[self.chosen.value], self.whole.value), done=self._taken)

    def _taken(self, _: object) -> None:
        self.note.set("The game is updated.")
        self._undo.show()


class InstallDialog(Dialog):
    def __init__(self, parent: QWidget, pack: Pack, installed: Callable[[str], object]) -> None:
        old = found[1] if (found := packs.same_pack(pack)) else None
        subtitle = f"In place of {old.manifest.title}" if old else "For all of your games"
        super().__init__(parent, f"Install {pack.manifest.title}", subtitle, "No game changes by this.", (680, 440))
        self.page = _page("What it brings")
        parts = (
            pack.manifest.text,
            _section("Entries", pack_differences(old, pack)) or "No entry changes.",
            _section("Set aside", newer_notes(pack.entries)),
        )
        self.page.setPlainText("\n\n".join(filter(None, parts)))
        add(self.body, (self.page, 1))

        def install() -> None:
            packs.install(pack)
            self.accept()
            installed(pack.manifest.id)

        self.add_cancel()
        self.add_button("Install", install, primary=True)


class ExportDialog(Dialog):
    def __init__(self, document: Document, parent: PacksDialog) -> None:
        super().__init__(parent, "Export a pack", "Keep the name, and a later version updates this one", size=(520, 0))
        self._document, self._owner = document, parent
        self.name, self.version = filled("Name", "", "Our house rules"), filled("Version", 1, chars=8)
        add(self.body, row((captioned(self.name), 1), captioned(self.version)))
        self.add_cancel()
        self.add_button("Export…", self._export, primary=True)

    def _export(self) -> None:
        data = export_pack(self._document.game.homebrew, self.name.text(), self.version.text())
        suggested = Path.home() / (safe_stem(self.name.text()) + PACK_SUFFIX)
        for path in wait_for(save_chooser(self, "Export a pack", suggested, _KIND)):
            packs.write_pack(path, data)
            self._owner.note.set(f"“{path.name}” is written.", "muted")
            self.accept()
