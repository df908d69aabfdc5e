"""The manual, offline."""

from pathlib import PurePosixPath

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QApplication, QWidget

from woundbook_gui.kit.models import Column
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.layouts import row
from woundbook_gui.kit.widgets.picker import Picker
from woundbook_gui.parts.manual import pages as manual
from woundbook_gui.parts.manual.markdown_view import MarkdownView
from woundbook_gui.parts.manual.pages import FIRST_PAGE, ManualPage


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, "Manual", size=(1020, 680))
        self.page = ""
        columns: list[Column[ManualPage]] = [Column("", lambda page: page.title, stretch=1, name="Page")]
        self.contents = Picker("The manual", columns, lambda page: page.name, lambda page: f"{page.title} {page.text}")
        self.contents.setFixedWidth(px(230))
        self.view = MarkdownView("Manual page", manual.folder())
        self.body.addLayout(row(self.contents, (self.view, 1), spacing=14), 1)
        self.add_cancel("Close")
        self.contents.set_rows(manual.pages())
        self.contents.row_changed.connect(self._show_current)
        self.contents.chosen.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)
        self.view.anchorClicked.connect(self._follow)

    def turn_to(self, page: str, heading: str = "") -> None:
        self.contents.search.clear()
        self.contents.table.go_to(page)
        self._show_current()
        self.view.go_to(heading)

    def show_manual(self) -> None:
        self.turn_to(FIRST_PAGE)

    def _begin_search(self) -> None:
        self.contents.search.setFocus()
        self.contents.search.selectAll()

    def _show_current(self) -> None:
        if (page := self.contents.current) and page.name != self.page:
            self.page = page.name
            self.view.show_markdown(page.text)
        self.view.moveCursor(QTextCursor.MoveOperation.Start)
        self._find_next()

    def _find_next(self) -> None:
        if (wanted := self.contents.search.text().strip()) and not self.view.find(wanted):
            self.view.moveCursor(QTextCursor.MoveOperation.Start)
            self.view.find(wanted.split()[0])

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        else:
            self.turn_to(PurePosixPath(link.path()).stem or self.page, link.fragment())


def show_help(page: str = FIRST_PAGE, anchor: str = "", parent: QWidget | None = None) -> HelpDialog:
    """`page` is a file of docs/ without its ending, and `anchor` one of its headings."""
    dialog = HelpDialog(parent.window() if parent else QApplication.activeWindow())
    dialog.open()
    dialog.turn_to(page, anchor)
    dialog.view.setFocus()
    return dialog


def show_rule(page: str, heading: str, parent: QWidget) -> HelpDialog:
    """A rule that several systems share is on another page than the system's own."""
    holders = [candidate.name for candidate in manual.pages() if candidate.has(heading)]
    return show_help(holders[0] if holders and page not in holders else page, heading, parent)
