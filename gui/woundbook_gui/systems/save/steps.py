"""The painted parts of the damage-save panel: the steps of each track, and the actions left."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from woundbook_gui.kit.painting import CENTRE, draw_box, draw_rule, draw_text
from woundbook_gui.kit.theme import colour, ink, px, text_width
from woundbook_gui.parts.severity import severity_fill
from woundbook_gui.systems.common.painted import Indicator
from woundbook_rules.engine.standing import Severity
from woundbook_rules.systems.save.rules import SEVERITIES

_ROW_HEIGHT = 42
_NAME_WIDTH = 116
_DOT = 14
_DOT_PITCH = 22


class Ladder(NamedTuple):
    name: str
    steps: tuple[str, ...]
    step: int
    severity: Severity = Severity.UNHURT  # the step is colored as no better than this
    aside: str = ""


class StepLadders(Indicator):
    """A row for the body and one for each further track. A click or the arrows choose whose save is rolled."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__("Steps")
        self.ladders: tuple[Ladder, ...] = ()
        self.current = 0

    def set(self, ladders: Sequence[Ladder], current: int) -> None:
        if len(ladders) != len(self.ladders):
            self.updateGeometry()
        if (tuple(ladders), current) != (self.ladders, self.current):
            self.ladders, self.current = tuple(ladders), current
            self.say(
                ", ".join(f"{name}: {steps[step]}{aside and f' ({aside})'}" for name, steps, step, _, aside in ladders)
            )
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(300), len(self.ladders) * px(_ROW_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, left = px(_ROW_HEIGHT), px(_NAME_WIDTH)
        aside = text_width("Dazed, 2 actions left") + px(12) if len(self.ladders) > 1 else 0
        pitch = (self.width() - left - aside) // 4
        with QPainter(self) as painter:
            for at, ladder in enumerate(self.ladders):
                draw_rule(painter, 0, at * height, self.width())
                name = QRect(0, at * height + px(6), left - px(8), height - px(11))
                if at == self.current and (len(self.ladders) > 1 or self.hasFocus()):
                    draw_box(painter, name, "selection", "text" if self.hasFocus() else "danger")
                draw_text(painter, name.adjusted(px(7), 0, -px(4), 0), ladder.name, "strong")
                if aside:
                    draw_text(painter, QRect(left + 4 * pitch + px(10), name.y(), aside, name.height()), ladder.aside)
                for step, title in enumerate(ladder.steps[:4]):
                    box = QRect(left + step * pitch + px(4), name.y(), pitch - px(4), name.height())
                    here, fill = step == ladder.step, severity_fill(max(SEVERITIES[step], ladder.severity))
                    draw_box(painter, box, fill if here else "track")
                    draw_text(painter, box, title, "strong" if here else "body", ink(fill) if here else "muted", CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(int(event.position().y()) // px(_ROW_HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._choose(self.current + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)

    def _choose(self, at: int) -> None:
        if 0 <= at < len(self.ladders):
            self.chosen.emit(at)


class ActionDots(QAbstractButton):
    """A full dot for each action left this round, and a ring for each one used."""

    def __init__(self) -> None:
        super().__init__()
        self.left = self.allowed = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setToolTip("Click to use an action. They come back with the next round.")

    def set(self, left: int, allowed: int) -> None:
        if (left, allowed) != (self.left, self.allowed):
            self.left, self.allowed = left, allowed
            self.setAccessibleName(f"Use an action: {left} of {allowed} left")
            self.updateGeometry()
            self.update()
        self.setVisible(allowed > 0)

    def sizeHint(self) -> QSize:
        return QSize(text_width("Actions left") + px(14) + self.allowed * px(_DOT_PITCH), px(26))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), None, "text" if self.hasFocus() else None)
            start = draw_text(painter, self.rect().adjusted(px(5), 0, 0, 0), "Actions left", tone="muted") + px(14)
            painter.setPen(QPen(colour("text"), px(2)))
            for dot in range(self.allowed):
                painter.setBrush(colour("text" if dot < self.left else "surface"))
                painter.drawEllipse(start + dot * px(_DOT_PITCH), (self.height() - px(_DOT)) // 2, px(_DOT), px(_DOT))
