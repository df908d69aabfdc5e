"""The card that pages are made of, and what an empty view says."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, Item, add, column, pad, row
from woundbook_gui.kit.widgets.settling import CardLayout


class Card(QFrame):
    """Add contents to `body`, and small buttons or a note to the right end of `header`."""

    def __init__(self, title: str = "", *items: Item) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.title = Label(title, "caption")
        self.header = row(self.title, STRETCH)
        self.body = CardLayout(spacing=8)
        pad(self.body, 15, 12)
        self.setLayout(self.body)
        add(self.body, self.header, *items)
        if not title:
            self.title.hide()


class EmptyState(QWidget):
    """Says why there is nothing to show, and what to do about it."""

    def __init__(self, title: str, advice: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.title = Paragraph(title, "heading")
        self.advice = Paragraph(advice, tone="muted")
        for label in (self.title, self.advice):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        layout = column(STRETCH, self.title, self.advice, row(STRETCH, *buttons, STRETCH), STRETCH)
        pad(layout, 12, 12)
        self.setLayout(layout)
