"""What our tables and lists take away from Qt's table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from woundbook_gui.kit.widgets.layouts import own_viewport


def strip_bare(view: QTableView, name: str, titles: QHeaderView | None = None) -> None:
    """No grid, no row numbers, no sideways scrolling, and sizes that only we set."""
    own_viewport(view)
    if titles:
        view.setHorizontalHeader(titles)
    view.setAccessibleName(name)
    view.setShowGrid(False)
    view.setTabKeyNavigation(False)
    view.setSelectionMode(view.SelectionMode.NoSelection)
    view.setVerticalScrollMode(view.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    for header in (view.verticalHeader(), view.horizontalHeader()):
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(1)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setVisible(header is titles)
