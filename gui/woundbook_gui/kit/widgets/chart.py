"""A painted chart: lines or steps, over coloured bands, with a shaded range for what is uncertain."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from woundbook_gui.kit.painting import CENTRE, RIGHT, draw_box, draw_text
from woundbook_gui.kit.theme import Colour, colour, px, text_width, tint
from woundbook_rules.base.record import Record

Tick = tuple[float, str]
_Place = Callable[[float, float], QPointF]


class ChartLine(Record, frozen=True):
    points: Sequence[tuple[float, float]]
    colour: Colour = "danger"
    step: bool = False  # hold each value until the next point
    label: str = ""  # for the legend
    dashed: bool = False


class ChartBand(Record, frozen=True):
    low: float
    high: float
    colour: Colour
    label: str = ""


class Area(Record, frozen=True):
    points: Sequence[tuple[float, float, float]]  # x, low, high
    colour: Colour = "danger"


class Plot(Record, frozen=True):
    """The axes span all that is given. Labels that would collide are left out."""

    lines: Sequence[ChartLine] = ()
    bands: Sequence[ChartBand] = ()
    areas: Sequence[Area] = ()
    x_ticks: Sequence[Tick] = ()
    y_ticks: Sequence[Tick] = ()
    levels: Sequence[float] = ()  # a dashed rule across at each
    summary: str = ""  # what a screen reader says


class Chart(QWidget):
    def __init__(self, name: str, height: int = 130) -> None:
        super().__init__()
        self.plot = Plot()
        self._height = height
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def set(self, plot: Plot) -> None:
        if plot != self.plot:
            self.plot = plot
            self.setAccessibleDescription(plot.summary)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(self._height * 0.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self.plot
        points = [point for line in plot.lines for point in line.points]
        points += [(x, y) for area in plot.areas for x, *ys in area.points for y in ys]
        if not points:
            return
        y_ticks = [*plot.y_ticks, *(((band.low + band.high) / 2, band.label) for band in plot.bands if band.label)]
        xs = [x for x, _ in (*points, *plot.x_ticks)]
        ys = [*(y for _, y in points), *(y for y, _ in y_ticks), *plot.levels]
        ys += [y for band in plot.bands for y in (band.low, band.high)]
        left = max((text_width(label, "small") for _, label in y_ticks), default=0) + px(10)
        top = px(28 if any(line.label for line in plot.lines) else 8)
        frame = QRectF(self.rect()).adjusted(left, top, -px(8), -px(24))
        x_low, y_low = min(xs), min(ys)
        x_scale, y_scale = frame.width() / (max(xs) - x_low or 1), frame.height() / (max(ys) - y_low or 1)

        def place(x: float, y: float) -> QPointF:
            return QPointF(frame.left() + (x - x_low) * x_scale, frame.bottom() - (y - y_low) * y_scale)

        with QPainter(self) as painter:
            self._draw_ground(painter, frame, place)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for area in plot.areas:
                _draw_area(painter, area, place)
            for line in plot.lines:
                _draw_line(painter, line, place)
            self._draw_labels(painter, frame, place, y_ticks)
            self._draw_legend(painter, left)

    def _draw_ground(self, painter: QPainter, frame: QRectF, place: _Place) -> None:
        for band in self.plot.bands:
            top, bottom = place(0, band.high).y(), place(0, band.low).y()
            painter.fillRect(
                QRectF(frame.left(), top, frame.width(), max(1, bottom - top - 1)), tint(band.colour, 0.18)
            )
        painter.setPen(QPen(colour("disabled"), 1, Qt.PenStyle.DashLine))
        for level in self.plot.levels:
            y = place(0, level).y()
            painter.drawLine(QPointF(frame.left(), y), QPointF(frame.right(), y))

    def _draw_labels(self, painter: QPainter, frame: QRectF, place: _Place, y_ticks: list[Tick]) -> None:
        labels = []
        for y, label in y_ticks:
            box = QRect(0, round(place(0, y).y()) - px(6), round(frame.left()) - px(8), px(13))
            labels.append((box, label, RIGHT))
        for x, label in self.plot.x_ticks:
            width = text_width(label, "small") + px(8)
            left = max(0, min(round(place(x, 0).x()) - width // 2, self.width() - width))
            labels.append((QRect(left, self.height() - px(16), width, px(16)), label, CENTRE))
        taken: list[QRect] = []
        for box, label, align in labels:
            if not any(box.intersects(other) for other in taken):
                taken.append(box)
                draw_text(painter, box, label, "small", "muted", align)

    def _draw_legend(self, painter: QPainter, left: int) -> None:
        for line in self.plot.lines:
            if line.label:
                draw_box(painter, QRect(left, px(7), px(14), px(4)), line.colour)
                area = QRect(left + px(19), 0, self.width() - left - px(19), px(18))
                left = area.left() + draw_text(painter, area, line.label, "small") + px(14)


def _draw_area(painter: QPainter, area: Area, place: _Place) -> None:
    shade = QColor(colour(area.colour))
    shade.setAlphaF(0.25)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade)
    upper = [place(x, high) for x, _, high in area.points]
    painter.drawPolygon(upper + [place(x, low) for x, low, _ in reversed(area.points)])


def _draw_line(painter: QPainter, line: ChartLine, place: _Place) -> None:
    path: list[QPointF] = []
    for x, y in line.points:
        point = place(x, y)
        if line.step and path:
            path.append(QPointF(point.x(), path[-1].y()))
        path.append(point)
    style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour(line.colour), px(24) / 10, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    if len(path) == 1:
        painter.drawPoint(path[0])
    else:
        painter.drawPolyline(path)
