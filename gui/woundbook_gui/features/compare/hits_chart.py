"""A row for each system: hit by hit, the share of cases still fighting, hindered, down and dead."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.painting import CENTRE, RIGHT, draw_box, draw_rule, draw_text
from woundbook_gui.kit.theme import Colour, colour, px, text_width, tint
from woundbook_rules.base.text import counted
from woundbook_rules.forecast.comparison import STAGES, Tally
from woundbook_rules.forecast.odds import percent

STATES: dict[str, Colour] = {"unhindered": "green", "hindered": "yellow", "down": "red", "dead": "grey"}
FEWEST_HITS = 6
_LOWEST_ROW = 56
ALL_DEAD = 0.99
_HEADER, _AXIS, _CAPTION, _GAP, _FIGURE_WIDTH = 24, 22, 22, 10, 78


class Row(NamedTuple):
    title: str
    note: str
    tally: Tally


def _reading(tally: Tally, hits: int) -> str:
    if hits > len(tally.shares):
        return ""
    shares = zip(STATES, tally.shares[hits - 1], strict=True)
    return " · ".join(f"{percent(share)} {state}" for state, share in shares if percent(share) != "0%")


class HitsChart(QWidget):
    """Pointing at a column, or the Left and Right keys, reads it out."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.pointed = 0
        self._hits = FEWEST_HITS
        self.setAccessibleName("Hits under each system")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set(self, rows: Sequence[Row]) -> None:
        if len(rows) != len(self.rows):
            self.updateGeometry()
        self.rows = rows
        self._hits = max([FEWEST_HITS, *(row.tally.span for row in rows)])
        self._point_at(min(self.pointed, self._hits))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(560), px(max(290, _HEADER + _AXIS + _LOWEST_ROW * len(self.rows))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hits = int(event.position().x() * self._hits / self._bars_width()) + 1
        self._point_at(hits if hits <= self._hits else 0)

    def leaveEvent(self, event: object) -> None:
        self._point_at(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._point_at((self.pointed + (1 if event.key() == Qt.Key.Key_Right else -1)) % (self._hits + 1))
        else:
            super().keyPressEvent(event)

    def _point_at(self, hits: int) -> None:
        self.pointed = hits
        self.setAccessibleDescription(" ".join(f"{row.title}: {self._spoken(row.tally)}." for row in self.rows))
        self.update()

    def _spoken(self, tally: Tally) -> str:
        if self.pointed:
            return f"after {counted(self.pointed, 'hit')}, {_reading(tally, self.pointed)}"
        return ", ".join(f"{stage} {median}" for stage, (median, _) in zip(STAGES, tally.figures, strict=True))

    def _bars_width(self) -> int:
        return self.width() - len(STAGES) * px(_FIGURE_WIDTH) - px(_GAP)

    def _figure_box(self, place: int, top: int, height: int) -> QRect:
        return QRect(self._bars_width() + px(_GAP) + place * px(_FIGURE_WIDTH), top, px(_FIGURE_WIDTH), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        height = (self.height() - px(_HEADER + _AXIS)) // len(self.rows)
        with QPainter(self) as painter:
            self._draw_header(painter)
            for place, row in enumerate(self.rows):
                self._draw_row(painter, row, QRect(0, px(_HEADER) + place * height, self._bars_width(), height))
            self._draw_axis(painter, px(_HEADER) + len(self.rows) * height)

    def _draw_header(self, painter: QPainter) -> None:
        left, height = 0, px(_HEADER - 6)
        for state, fill in STATES.items():
            draw_box(painter, QRect(left, px(4), px(10), px(10)), fill, radius=3)
            left += px(15) + draw_text(painter, QRect(left + px(15), 0, px(120), height), state.capitalize(), "small")
            left += px(14)
        if self.hasFocus():
            area = QRect(left, 0, self._bars_width() - left, height)
            draw_text(painter, area, "Left and Right read each hit", "small", "muted", RIGHT)
        for place, title in enumerate(STAGES.values()):
            draw_text(painter, self._figure_box(place, 0, height), title, "caption", "muted", CENTRE)

    def _draw_row(self, painter: QPainter, row: Row, area: QRect) -> None:
        draw_rule(painter, 0, area.top(), self.width())
        caption = QRect(0, area.top() + px(4), area.width(), px(_CAPTION))
        caption.setLeft(draw_text(painter, caption, row.title, "strong") + px(8))
        if self.pointed:
            draw_text(painter, caption, _reading(row.tally, self.pointed), "small", "text", RIGHT)
        else:
            draw_text(painter, caption, row.note, "small", "muted")
        bars, width = area.adjusted(0, px(_CAPTION + 5), 0, -px(_GAP)), area.width() / self._hits
        for hits in range(1, self._hits + 1):
            left, right = round((hits - 1) * width), round(hits * width) - (px(2) if width > px(12) else 1)
            self._draw_bar(painter, QRectF(left, bars.top(), right - left, bars.height()), row.tally, hits)
        for place, (median, spread) in enumerate(row.tally.figures):
            box = self._figure_box(place, area.center().y() - px(22), px(28))
            draw_text(painter, box, median, "figure" if median.isdigit() else "body", "text", CENTRE)
            draw_text(painter, box.translated(0, px(22)), spread, "small", "muted", CENTRE)

    def _draw_bar(self, painter: QPainter, bar: QRectF, tally: Tally, hits: int) -> None:
        if hits > len(tally.shares):
            painter.fillRect(bar, colour("track"))
            return
        shares = tally.shares[hits - 1]
        edges = [round(bar.top() + bar.height() * sum(shares[:count])) for count in range(len(shares) + 1)]
        # Once all are dead there is no more to tell, and those columns step back.
        strong = self.pointed == hits if self.pointed else hits == 1 or tally.shares[hits - 2][-1] < ALL_DEAD
        for fill, (top, bottom) in zip(STATES.values(), pairwise(edges), strict=True):
            shade = colour(fill) if strong else tint(fill, 0.45 if self.pointed else 0.2)
            painter.fillRect(QRectF(bar.left(), top, bar.width(), bottom - top), shade)

    def _draw_axis(self, painter: QPainter, top: int) -> None:
        width, room = self._bars_width() / self._hits, text_width("100", "small") + px(4)
        every = next((step for step in (1, 2, 5, 10) if step * width >= room), 20)
        for hits in [self.pointed] if self.pointed else range(every, self._hits + 1, every):
            box = QRect(max(0, round((hits - 0.5) * width - room / 2)), top - px(4), room, px(18))
            draw_text(painter, box, str(hits), "column", "text" if self.pointed else "muted", CENTRE)
        area = self._figure_box(0, top - px(4), px(18)).adjusted(px(4), 0, px(_FIGURE_WIDTH), 0)
        draw_text(painter, area, "hits taken", "small", "muted")
