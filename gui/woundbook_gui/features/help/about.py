"""The version, the credits and the licences."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QTabBar, QWidget

from woundbook_gui import __version__
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.layouts import add
from woundbook_gui.parts.manual.markdown_view import MarkdownView
from woundbook_resources import resource

_TEXTS = {
    "Credits": "CREDITS.md",
    "Open Game License": "OGL.txt",
    "MIT License": "MIT.txt",
    "Font license": "OFL.txt",
    "LGPL": "LGPL-3.0.txt",
    "GPL": "GPL-3.0.txt",
}


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        note = f"A character sheet for 3.5 SRD games in which injuries matter. Built with Qt {qVersion()}."
        super().__init__(parent, "About Woundbook", f"version {__version__}", note, (760, 580))
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Credits and licenses")
        for title in _TEXTS:
            self.tabs.addTab(title)
        self.view = MarkdownView("Text", resource("licences"))
        add(self.body, self.tabs, (self.view, 1))
        self.add_button("Close", self.accept, primary=True)
        self.tabs.currentChanged.connect(self._show_text)
        self._show_text(0)

    def _show_text(self, at: int) -> None:
        path = resource("licences", _TEXTS[self.tabs.tabText(at)])
        show = self.view.show_markdown if path.suffix == ".md" else self.view.document().setPlainText
        show(path.read_text(encoding="utf-8"))
