"""Margins and fixed sizes are set once, as a widget is made. This brings them along when the zoom changes."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QSize
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from woundbook_gui.kit.theme.fonts import px

FOLLOWS_ZOOM = "follows zoom"  # the name of our layouts; Qt's own look after themselves
_UNLIMITED = (1 << 24) - 1


def rescale(old_scale: float) -> None:
    def scaled(length: int) -> int:
        return px(round(length / old_scale)) if 0 < length < _UNLIMITED else length

    for window in QApplication.topLevelWidgets():
        if window.parentWidget() is None:
            _rescale_window(window, scaled)


def _rescale_window(window: QWidget, scaled: Callable[[int], int]) -> None:
    def margins(old: QMargins) -> QMargins:
        return QMargins(*map(scaled, (old.left(), old.top(), old.right(), old.bottom())))

    def size(old: QSize) -> QSize:
        return QSize(scaled(old.width()), scaled(old.height()))

    for layout in window.findChildren(QLayout, FOLLOWS_ZOOM):
        layout.setContentsMargins(margins(layout.contentsMargins()))
        layout.setSpacing(scaled(layout.spacing()))
    for widget in window.findChildren(QWidget):
        least, most = widget.minimumSize(), widget.maximumSize()
        if not widget.isWindow() and (size(least), size(most)) != (least, most):
            widget.setMaximumSize(size(most))
            widget.setMinimumSize(size(least))
