"""The line of titles over a table's columns."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from woundbook_gui.kit.models import ALIGNMENTS, Column, Row
from woundbook_gui.kit.painting import draw_rule, draw_text
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.cells import MARGIN
from woundbook_gui.kit.widgets.layouts import own_viewport

HEIGHT = 26


class Titles(QHeaderView, Generic[Row]):
    """Left to itself, a header asks the model and the style sheet about every column whenever the table is resized."""

    def __init__(self, columns: Sequence[Column[Row]]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._columns = columns
        own_viewport(self)

    def sizeHint(self) -> QSize:
        return QSize(0, px(HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, margin = self.height() - 1, px(MARGIN)
        with QPainter(self.viewport()) as painter:
            draw_rule(painter, 0, height, self.width())
            for at, column in enumerate(self._columns):
                area = QRect(self.sectionViewportPosition(at) + margin, 0, self.sectionSize(at) - 2 * margin, height)
                draw_text(painter, area, column.title, "column", "muted", ALIGNMENTS[column.align])
