"""The list of creatures at the left of the window."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QWidget

from woundbook_gui.document import Document
from woundbook_gui.models.keyed import Index
from woundbook_gui.models.roster import RosterModel
from woundbook_gui.theme import px
from woundbook_gui.widgets.buttons import Button
from woundbook_gui.widgets.layouts import STRETCH, column, keep_gutter, own_viewport, pad, row
from woundbook_gui.widgets.menus import SEPARATOR, MenuItem, MenuSource, pop_up
from woundbook_gui.window.roster_delegate import RosterDelegate, row_body, row_buttons, row_height
from woundbook_rules.state.game import Game

_TALLEST = 2200  # more than a screen, so a long roster's news moves nothing around it


class RosterView(QListView):
    """The current row is the selected creature. D or a digit deals damage to it, and H heals it."""

    def __init__(self, document: Document, creature_menu: MenuSource) -> None:
        super().__init__()
        self._document, self._creature_menu = document, creature_menu
        self._heights: list[int] = []
        self._looks: Sequence[object] = ()
        self._following = False
        self.roster = RosterModel(self)
        self.setAccessibleName("Roster")
        self.setObjectName("bare")
        self.setModel(self.roster)
        self.setItemDelegate(RosterDelegate(self.roster, self))
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_gutter(self)
        own_viewport(self).setAttribute(Qt.WidgetAttribute.WA_Hover)
        document.changed.connect(self._refresh)
        self.roster.foreseen.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(px(196), min(sum(map(row_height, self.roster.rows)), _TALLEST))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(60))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It is filled before it has its height, and would stay scrolled as if there were room for one row."""
        super().resizeEvent(event)
        if event.size().height() > event.oldSize().height() and self.verticalScrollBar().value():
            self.scrollToTop()
            self.scrollTo(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._following:
            self._document.select(self.roster.rows[current.row()].case.id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            for verb, place in row_buttons(row_body(self.visualRect(index), self.roster.rows[index.row()])).items():
                if place.contains(point):
                    self._ask_amount(index.row(), verb)
                    return
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().lower()
        if typed in ("d", "h") or typed.isdecimal():
            begun = typed if typed.isdecimal() else ""
            self._ask_amount(self.currentIndex().row(), "heal" if typed == "h" else "hit", begun)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        at = self.currentIndex().row()
        items = [
            MenuItem("Damage…", partial(self._ask_amount, at, "hit")),
            MenuItem("Magical healing…", partial(self._ask_amount, at, "heal")),
            SEPARATOR,
            *self._creature_menu(),
        ]
        pop_up(self, items, event.globalPos() if event.reason() == event.Reason.Mouse else self._beside(at))

    def _beside(self, at: int) -> QPoint:
        body = row_body(self.visualRect(self.roster.index(at, 0)), self.roster.rows[at])
        return self.viewport().mapToGlobal(body.topRight())

    def _ask_amount(self, at: int, verb: str, begun: str = "") -> None:
        from woundbook_gui.window.amount_popup import AmountPopup

        AmountPopup(self._document, self.roster.rows[at].case, verb, self).pop_up(self._beside(at), begun)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        game = self._document.game
        self._following = True
        self.roster.show_game(game)
        if (heights := list(map(row_height, self.roster.rows))) != self._heights:
            self.scheduleDelayedItemsLayout()
            if min(sum(heights), sum(self._heights)) < _TALLEST:
                self.updateGeometry()
            self._heights = heights
        if (at := self.roster.position(game.selected)) is not None and at != self.currentIndex().row():
            self.setCurrentIndex(self.roster.index(at, 0))
        self._following = False
        self._repaint_changed(game)

    def _repaint_changed(self, game: Game) -> None:
        acting = game.fight.acting.creature if game.fight else None
        looks = [
            (
                row.case.creature,
                row.heading,
                row.news,
                row.case.id == game.selected,
                row.case.id == acting,
                game.rules,
                game.homebrew,
            )
            for row in self.roster.rows
        ]
        for at, (old, new) in enumerate(zip_longest(self._looks[: len(looks)], looks)):
            if old != new:
                self.update(self.roster.index(at, 0))
        self._looks = looks


class Roster(QWidget):
    def __init__(self, document: Document, creature_menu: MenuSource, add_menu: MenuSource) -> None:
        super().__init__()
        self.view = RosterView(document, creature_menu)
        self.view.setSizePolicy(self.sizePolicy().Policy.Preferred, self.sizePolicy().Policy.Maximum)
        add = Button("Add…", lambda: pop_up(add, add_menu()), "small")
        footer = row(add, STRETCH)
        pad(footer, 18, 6)
        layout = column((self.view, 1000), footer, STRETCH, spacing=0)
        pad(layout, 0, 4)
        self.setLayout(layout)
        self.setFocusProxy(self.view)
