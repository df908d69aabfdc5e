"""The pages on the screen, one under another. Only those in view are painted."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from woundbook_gui.features.printing.printout import Printout
from woundbook_gui.kit.theme import colour, px
from woundbook_gui.kit.widgets.layouts import own_viewport
from woundbook_gui.paper.marks import paint
from woundbook_rules.base.text import counted

_AROUND = 14


class PagePreview(QAbstractScrollArea):
    """A page fills the width, or with `whole_page` fits the height."""

    def __init__(self) -> None:
        super().__init__()
        own_viewport(self)
        self.setAccessibleName("Preview")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumSize(px(240), px(200))
        self.printout: Printout | None = None
        self._whole_page = False

    def show_printout(self, printout: Printout | None) -> None:
        self.printout = printout
        self.setAccessibleDescription(counted(len(printout.pages) if printout else 0, "page"))
        self._measure()

    def show_whole_page(self, whole_page: bool) -> None:
        self._whole_page = whole_page
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar = self.verticalScrollBar()
            bar.setValue(bar.maximum() if event.key() == Qt.Key.Key_End else 0)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("track"))
            for place, page in enumerate(self.printout.pages if self.printout else ()):
                area = self._area(place).translated(0, -self.verticalScrollBar().value())
                if self.printout and area.adjusted(-1, -1, 1, 1).intersects(event.rect()):
                    painter.fillRect(area.adjusted(-1, -1, 1, 1), colour("outline"))
                    painter.fillRect(area, Qt.GlobalColor.white)
                    painter.translate(area.topLeft())
                    paint(painter, page, area.width() / self.printout.paper.width)
                    painter.resetTransform()
            if self.hasFocus():
                painter.setPen(colour("primary"))
                painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()

    def _area(self, place: int) -> QRect:
        if self.printout is None:
            return QRect()
        paper, room, around = self.printout.paper, self.viewport().size(), px(_AROUND)
        scale = (room.width() - 2 * around) / paper.width
        if self._whole_page:
            scale = min(scale, (room.height() - 2 * around) / paper.height)
        width, height = round(paper.width * scale), round(paper.height * scale)
        return QRect((room.width() - width) // 2, around + place * (height + around), width, height)

    def _measure(self) -> None:
        bar, room = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, self._area(len(self.printout.pages) if self.printout else 0).top() - room))
        bar.setPageStep(self._area(0).height() + px(_AROUND) if self._whole_page else room)
        bar.setSingleStep(px(40))
        self.viewport().update()
