"""The list of creatures at the left of the window."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QCursor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent

from woundbook_gui.features.roster.model import RosterModel, RosterRow, rules_differ
from woundbook_gui.features.roster.row import draw_row, row_body, row_buttons, row_height
from woundbook_gui.kit.models import Index
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.layouts import STRETCH, column, keep_gutter, pad, row
from woundbook_gui.kit.widgets.menus import SEPARATOR, MenuItem, MenuSource, pop_up
from woundbook_gui.kit.widgets.painted_list import PaintedList
from woundbook_gui.kit.widgets.settling import Pane
from woundbook_gui.session.document import Document
from woundbook_rules.engine.being import Being


class RosterView(PaintedList[RosterRow]):
    """The current row is the selected creature. D or a digit deals damage to it, and H heals it."""

    def __init__(self, document: Document, creature_menu: MenuSource) -> None:
        self.roster = RosterModel(document.game)
        super().__init__("Roster", self.roster)
        self._document, self._creature_menu = document, creature_menu
        self._height = 0
        self._following = False
        keep_gutter(self)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        document.changed.connect(self._refresh)
        document.loaded.connect(self._rewind)
        self.roster.foreseen.connect(self._refresh)

    def heights(self) -> list[int]:
        return list(map(row_height, self.roster.rows))

    def draw_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        row, area = self.roster.rows[at], self.viewport()
        hovered = area.underMouse() and rect.contains(area.mapFromGlobal(QCursor.pos()))
        draw_row(painter, rect, row, self.roster.standing(row.creature), hovered=hovered, focused=self.hasFocus())

    def fit_rows(self) -> None:
        """Once it is taller than the screen, its news need move nothing around it."""
        header = self.verticalHeader()
        length, in_sight = header.length(), self._is_current_within(self.height())
        super().fit_rows()
        if in_sight and header.length() != length:
            self.updateGeometries()
            self.scrollTo(self.currentIndex())
        height = min(header.length(), self.screen().virtualSize().height())
        if height != self._height:
            self._height = height
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(196), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(60))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It is filled before it has its height, and would stay scrolled as if there were room for one row."""
        super().resizeEvent(event)
        before = event.oldSize().height()
        if event.size().height() > before:
            self.scrollToTop()
        elif not self._is_current_within(before):
            return
        self.scrollTo(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._following:
            self._document.select(self.roster.rows[current.row()].creature.id)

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

    def _is_current_within(self, height: int) -> bool:
        return 0 <= self.rowViewportPosition(self.currentIndex().row()) < height

    def _beside(self, at: int) -> QPoint:
        self.scrollTo(index := self.roster.index(at, 0))
        body = row_body(self.visualRect(index), self.roster.rows[at])
        return self.viewport().mapToGlobal(body.topRight())

    def _ask_amount(self, at: int, verb: str, begun: str = "") -> None:
        from woundbook_gui.features.roster.amount_popup import AmountPopup

        being = Being(self.roster.game, self.roster.rows[at].creature)
        AmountPopup(self._document, being, verb, self).pop_up(self._beside(at), begun)

    def _rewind(self) -> None:
        self.setCurrentIndex(QModelIndex())
        self.scrollToTop()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        game, before = self._document.game, self.roster.rows.copy()
        if rules_differ(game, self.roster.game):
            self.viewport().update()
        self._following = True
        self.roster.show_game(game)
        self.fit_rows()
        if (at := self.roster.position(game.selected)) is not None and at != self.currentIndex().row():
            self.setCurrentIndex(self.roster.index(at, 0))
        self._following = False
        for at, (old, new) in enumerate(zip(before, self.roster.rows, strict=False)):
            if old != new:
                self.viewport().update(0, self.rowViewportPosition(at), self.width(), self.rowHeight(at))


class Roster(Pane):
    def __init__(self, document: Document, creature_menu: MenuSource, add_menu: MenuSource) -> None:
        super().__init__()
        self.view = RosterView(document, creature_menu)
        self.view.setSizePolicy(self.sizePolicy().Policy.Preferred, self.sizePolicy().Policy.Maximum)
        add = Button("Add…", lambda: pop_up(add, add_menu()), "small")
        footer = row(add, STRETCH)
        pad(footer, 18, 6)
        layout = column((self.view, 1000), footer, STRETCH, spacing=0)
        pad(layout, 0, 4)
        self.hold(layout)
        self.setFocusProxy(self.view)

    def minimumSizeHint(self) -> QSize:
        return self.view.minimumSizeHint()
