"""Tab goes in the order in which things are laid out. Qt's own order is that of their making, and much is made late."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def tab_within(root: QWidget, forward: bool) -> bool:
    """Moves the focus on, and says whether it knew where from."""
    stops, focused = list(_stops(root)), root.window().focusWidget()
    at = next((at for at, stop in enumerate(stops) if focused and stop.isAncestorOf(focused)), None)
    if at is None:
        return False
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(at + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not (widget.focusProxy() or isinstance(widget, QScrollArea)):
        yield widget
    elif layout := widget.layout():
        yield from _laid_out(layout)
    else:
        children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        for child in sorted(children, key=lambda child: (child.y(), child.x())):
            if not child.isWindow():
                yield from _stops(child)


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield from _stops(widget)
        elif inner := item.layout():
            yield from _laid_out(inner)
