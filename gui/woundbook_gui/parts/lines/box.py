"""A box of typed lines that offers what can come next."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QListView

from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.announce import announce
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.parts.manual.pages import Topic
from woundbook_rules.content.completing import Completion

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STEPS = {int(Qt.Key.Key_Down): 1, int(Qt.Key.Key_Up): -1}
_ROWS_SHOWN = 7


class CompletingBox(TextBox):
    """Tab takes the first offer, and Enter one that was gone to with the arrows. The list never has the focus."""

    line_entered = Signal()
    focused = Signal()

    def __init__(self, name: str, hint: str, complete: Callable[[str], Completion], topic: Topic) -> None:
        super().__init__(name, hint)
        self._complete, self._topic = complete, topic
        self._list: QListView | None = None
        self._model = QStringListModel(self)
        self._begun = ""
        self.cursorPositionChanged.connect(self._withdraw)

    @property
    def offers(self) -> list[str]:
        return self._model.stringList() if self._list and self._list.isVisible() else []

    def setText(self, text: str) -> None:
        """Whoever is typing goes on in a new line."""
        super().setText(f"{text}\n" if text and self.hasFocus() else text)
        if self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.End)

    def show_manual(self) -> None:
        from woundbook_gui.parts.manual.dialog import show_help

        show_help(*self._topic, self)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._withdraw()
        elif isinstance(event, QKeyEvent):
            key = event.key()
            if kind == QEvent.Type.ShortcutOverride and (key == Qt.Key.Key_F1 or _asks(event)):
                event.accept()
                return True
            if kind == QEvent.Type.KeyPress and key == Qt.Key.Key_Tab and self._list and self.offers:
                self._take(max(0, self._list.currentIndex().row()))
                return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, offers = event.key(), self.offers
        at = self._list.currentIndex().row() if self._list and offers else -1
        if key == Qt.Key.Key_F1:
            self.show_manual()
        elif _asks(event):
            self._offer()
        elif offers and key == Qt.Key.Key_Escape:
            self._withdraw()
        elif self._list and offers and key in _STEPS:
            at = (max(at, 0) - 1 if _STEPS[key] < 0 else at + 1) % len(offers)
            self._list.setCurrentIndex(self._model.index(at))
            announce(self, offers[at])
        elif key in _ENTER and at >= 0:
            self._take(at)
        elif key in _ENTER:
            self.insertPlainText("\n")
            self.line_entered.emit()
        else:
            super().keyPressEvent(event)
            typed = key == Qt.Key.Key_Backspace or (event.text() and event.text().isprintable())
            if typed and self._before().strip():
                self._offer()

    def _before(self) -> str:
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    def _made_list(self) -> QListView:
        view = QListView(self.window())
        view.setAccessibleName("What can come next")
        view.setModel(self._model)
        view.setUniformItemSizes(True)
        view.setFrameShape(QFrame.Shape.Box)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setFocusProxy(self)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.clicked.connect(lambda index: self._take(index.row()))
        return view

    def _offer(self) -> None:
        before = self._before()
        start, options = self._complete(before)
        if not options:
            self._withdraw()
            return
        self._begun = before[start:]
        self._model.setStringList(list(options))
        view = self._list = self._list or self._made_list()
        window, caret = self.window(), self.cursorRect()
        view.resize(px(240), min(len(options), _ROWS_SHOWN) * view.sizeHintForRow(0) + 2 * view.frameWidth())
        left = max(0, caret.left() - self.fontMetrics().horizontalAdvance(self._begun) - px(4))
        corner = self.viewport().mapTo(window, QPoint(left, caret.bottom() + px(3)))
        if corner.y() + view.height() > window.height():
            corner.setY(max(0, corner.y() - view.height() - caret.height() - px(6)))
        view.move(min(corner.x(), window.width() - view.width()), corner.y())
        view.show()
        view.raise_()

    def _withdraw(self) -> None:
        if self._list:
            self._list.hide()

    def _take(self, at: int) -> None:
        option, cursor = self._model.stringList()[at], self.textCursor()
        cursor.beginEditBlock()
        for _ in self._begun:
            cursor.deletePreviousChar()
        cursor.insertText(option)
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self._withdraw()


def _asks(event: QKeyEvent) -> bool:
    """Ctrl+Space. On macOS Qt calls that key Meta."""
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
    return event.key() == Qt.Key.Key_Space and bool(event.modifiers() & held)
