"""The menu commands. Each loads what it needs, so that the window starts without the readers."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from woundbook_gui.features.importing.drops import offered
from woundbook_gui.session.document import Document
from woundbook_gui.storage.atomic import read_whole, write_atomically
from woundbook_gui.storage.backups import back_up
from woundbook_gui.storage.homes import SUFFIX, safe_stem
from woundbook_gui.storage.lock import Lock
from woundbook_rules.base.errors import Refusal
from woundbook_rules.formats.game_file import MAX_FILE_BYTES


def import_creatures(document: Document, parent: QWidget, text: str = "", paths: Sequence[Path] = ()) -> None:
    from woundbook_gui.features.importing.dialog import ImportDialog

    dialog = ImportDialog(document, parent)
    dialog.open()
    if text or paths:
        dialog.take(text, paths)


def paste_creatures(document: Document, parent: QWidget) -> None:
    import_creatures(document, parent, *offered(QApplication.clipboard().mimeData()))


def copy_stat_block(document: Document, parent: QWidget) -> None:
    from woundbook_rules.formats.statblock.writer import stat_block

    if being := document.selected:
        QApplication.clipboard().setText(stat_block(being.name, being.creature.build, being.game.homebrew))


def export_character(document: Document, parent: QWidget) -> None:
    from woundbook_gui.kit.widgets.choosers import save_chooser, wait_for
    from woundbook_rules.formats import character_file

    if not (being := document.selected):
        return
    suggested = Path.home() / (safe_stem(being.name) + SUFFIX)
    try:
        for path in wait_for(save_chooser(parent, "Export the character", suggested, "Woundbook games")):
            _write_export(path, character_file.export_character(being))
    except Refusal as refusal:
        document.tell(refusal)


def _write_export(path: Path, data: bytes) -> None:
    """A game is often named after its first character, so the lock keeps an export off the open game."""
    lock = Lock(path.absolute())
    try:
        if path.is_file():
            back_up(path.absolute(), read_whole(path, MAX_FILE_BYTES), "replaced")
        write_atomically(path, data)
    finally:
        lock.release()
