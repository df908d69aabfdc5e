"""Writes the journal, or what a search of it shows, to a Markdown file."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from woundbook_gui.document import Document
from woundbook_gui.models.journal import Filter
from woundbook_gui.storage.atomic import write_atomically
from woundbook_gui.storage.homes import SUFFIX, safe_stem
from woundbook_rules.base.errors import Refusal
from woundbook_rules.formats.journal_markdown import journal_markdown


def export_journal(document: Document, parent: QWidget, title: str, wanted: Filter) -> None:
    def write(name: str) -> None:
        try:
            if Path(name).suffix.lower() == SUFFIX:
                raise Refusal("That is the name of a game. Give the journal a name that ends in .md.")
            write_atomically(Path(name), journal_markdown(title, wanted.apply(document.history.journal)).encode())
        except Refusal as refusal:
            dialog.hide()
            document.tell(refusal)

    caption = "Export the journal" if wanted == Filter() else "Export the entries that the search shows"
    dialog = QFileDialog(parent, caption, str(Path.home()), "Markdown (*.md)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("md")
    dialog.selectFile(f"{safe_stem(title)} journal.md")
    dialog.fileSelected.connect(write)
    dialog.open()
