"""Rows, columns and a layout that wraps."""

from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from woundbook_gui.kit.theme import px
from woundbook_gui.kit.theme.rescale import FOLLOWS_ZOOM

GUTTER = 10  # a scroll bar's width in the style sheet
_MOST_WIDTHS = 8

Kind = TypeVar("Kind", bound=QWidget)

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one with its share of the spare room, or STRETCH."""


def row(*items: Item, spacing: int = 8) -> QHBoxLayout:
    layout = QHBoxLayout()
    set_gaps(layout, spacing)
    add(layout, *items)
    return layout


def column(*items: Item, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout()
    set_gaps(layout, spacing)
    add(layout, *items)
    return layout


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, share)
        else:
            layout.addLayout(part, share)


def pad(layout: QLayout, across: int, down: int) -> None:
    layout.setObjectName(FOLLOWS_ZOOM)
    layout.setContentsMargins(px(across), px(down), px(across), px(down))


def arrange(layout: QBoxLayout, *, side_by_side: bool) -> None:
    layout.setDirection(QBoxLayout.Direction.LeftToRight if side_by_side else QBoxLayout.Direction.TopToBottom)


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, which can be hidden or scrolled."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """A layout goes in last, since Qt restyles all that is in a widget each time that the widget is nested."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    holder = content if isinstance(content, QWidget) else QWidget()
    holder.setAttribute(Qt.WidgetAttribute.WA_StaticContents)  # growing longer is no reason to repaint it all
    area.setWidget(holder)
    if isinstance(content, QLayout):
        holder.setLayout(content)
    return area


def enclosing(widget: QWidget | None, kind: type[Kind]) -> Kind | None:
    """The widget if it is of that kind, or else the nearest around it that is."""
    while widget is not None and not isinstance(widget, kind):
        widget = widget.parentWidget()
    return widget


def keep_gutter(area: QAbstractScrollArea) -> None:
    """The scroll bar has its place in the margin, so that what it scrolls keeps its width as it grows."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))


def own_viewport(view: QAbstractScrollArea) -> QWidget:
    """Handed a plain widget that Qt made, PySide would load every widget class to find out which it is."""
    viewport = QWidget()
    viewport.setBackgroundRole(QPalette.ColorRole.Base)
    viewport.setAutoFillBackground(True)
    view.setViewport(viewport)
    return viewport


def set_gaps(layout: QLayout, spacing: int) -> None:
    layout.setObjectName(FOLLOWS_ZOOM)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(spacing))


class FlowLayout(QLayout):
    """Left to right, on as many lines as it takes."""

    def __init__(self, *widgets: QWidget, spacing: int = 8) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._known: dict[int, list[tuple[QLayoutItem, QRect]]] = {}
        set_gaps(self, spacing)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._known = {}
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._known = {}
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        whole = QRect()
        for _, place in self._places(1_000_000):
            whole = whole.united(place)
        return whole.size()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        if width not in self._known:
            if len(self._known) > _MOST_WIDTHS:
                self._known.clear()
            shown = [item for item in self._items if not item.isEmpty()]
            places = flow([item.sizeHint() for item in shown], width, self.spacing())
            self._known[width] = list(zip(shown, places, strict=True))
        return self._known[width]


def flow(sizes: list[QSize], width: int, gap: int) -> list[QRect]:
    """Where things of these sizes go, each centred on its line."""
    lines: list[list[tuple[int, QSize]]] = []
    left = 0
    for size in sizes:
        if not lines or left + size.width() > width:
            lines.append([])
            left = 0
        lines[-1].append((left, size.boundedTo(QSize(width, size.height()))))
        left += size.width() + gap
    places, top = [], 0
    for line in lines:
        height = max(size.height() for _, size in line)
        places += [QRect(QPoint(left, top + (height - size.height()) // 2), size) for left, size in line]
        top += height + gap
    return places
