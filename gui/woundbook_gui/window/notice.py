"""A note over the creature's page: why time halted, or where the game stood when it was left."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.painting import draw_box
from woundbook_gui.kit.theme import Tone
from woundbook_gui.kit.widgets.announce import announce
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import column, pad, row
from woundbook_gui.kit.widgets.menus import MenuItem
from woundbook_rules.base.text import shortened

_MOST_LINES = 4
_LONGEST_LINE = 220


class NoticeBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading = Paragraph(role="strong")
        self.text = Paragraph()
        self._remedy: MenuItem | None = None
        self._tone: Tone = "text"
        self._act = Button("", self._run_remedy, "primary")
        layout = row((column(self.heading, self.text, spacing=2), 1), self._act, Button("Dismiss", self.hide, "link"))
        pad(layout, 14, 9)
        self.setLayout(layout)

    def tell(self, heading: str, lines: list[str], tone: Tone = "text", remedy: MenuItem | None = None) -> None:
        shown = [shortened(line, _LONGEST_LINE) for line in lines[:_MOST_LINES]]
        if len(lines) > _MOST_LINES:
            shown.append(f"And {len(lines) - _MOST_LINES} more: see the roster.")
        self._remedy, self._tone = remedy, tone
        self.update()
        self.heading.set(heading, tone)
        self.text.set("   ".join(shown))
        self._act.setText(remedy.text if remedy else "")
        self._act.setVisible(remedy is not None)
        self.setAccessibleName(f"{heading} {self.text.text()}")
        self.show()
        announce(self, self.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), "selection" if self._tone == "danger" else "track", radius=8)

    def _run_remedy(self) -> None:
        if self._remedy and self._remedy.run:
            self._remedy.run()
