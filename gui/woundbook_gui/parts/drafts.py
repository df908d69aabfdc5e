"""Boxes whose text is stored without a key to press: after a pause, and before anything could take it away."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.kit.widgets.unsaved import unsaved
from woundbook_gui.session.document import Document
from woundbook_rules.actions.writing import SetDetail, SetOwnText
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace

Store = Callable[[int, str], object]
"""Gets the creature's id and the text, and may refuse it."""

PAUSE_MS = 2000
_LEAVING = (QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.Close)
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier  # as Windows reports it
_Key = QKeySequence.StandardKey
_EDITING_KEYS = (
    *(_Key.Cut, _Key.Copy, _Key.Paste, _Key.SelectAll, _Key.DeleteStartOfWord, _Key.DeleteEndOfWord),
    *(_Key.MoveToNextWord, _Key.MoveToPreviousWord, _Key.SelectNextWord, _Key.SelectPreviousWord),
)


class TextDraft(QObject):
    """Ties a box to one text of whichever creature is shown. Refused text waits for its creature to come back.

    Without `pauses`, a pause in the typing stores nothing.
    """

    def __init__(self, box: Field | TextBox, store: Store, *, pauses: bool = True) -> None:
        super().__init__(box)
        self.box, self._store = box, store
        self._pauses = pauses
        box.tended = True
        self.owner, self._stored = 0, ""
        self._typed = self._showing = False
        self._refused: dict[int, tuple[str, Refusal]] = {}
        self._window: QWidget | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.store)
        box.textChanged.connect(self._edited)
        if isinstance(box, Field):
            box.returnPressed.connect(self.store)

    def show(self, owner: int, text: str) -> None:
        """Call `store` first if the owner is another."""
        same = owner == self.owner
        if same and (self._typed or text == self._stored):
            return
        if same:
            self._refused.pop(owner, None)
        self.owner, self._stored = owner, text
        shown, problem = self._refused.get(owner, (text, None))
        if not same or shown != self.box.text().strip():
            self._showing = True
            self.box.setText(shown)
            self._showing = False
        if problem:
            self.box.refuse(problem)
        self._mark()

    def left_over(self) -> list[str]:
        """The texts that the game does not have."""
        texts = {owner: text for owner, (text, _) in self._refused.items()}
        if self._typed:
            texts[self.owner] = self.box.text()
        return [text for text in texts.values() if text.strip()]

    def forget(self) -> None:
        """For another game, in which the ids mean other creatures."""
        self._stop()
        self._refused.clear()
        self.owner = -1
        self._mark()

    def store(self) -> None:
        if not self._typed:
            return
        self._stop()
        text, before = self.box.text(), self._stored
        self._refused.pop(self.owner, None)
        if text != before:
            self._stored = text
            try:
                self._store(self.owner, text)
            except Refusal as refusal:
                self._stored, self._refused[self.owner] = before, (text, refusal)
                self.box.refuse(refusal)
        self._mark()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _LEAVING or (event.type() == QEvent.Type.ShortcutOverride and _is_command(event)):
            self.store()
        return False

    def _edited(self) -> None:
        if self._showing:
            return
        if not self._typed:
            self._typed, self._window = True, self.box.window()
            self.box.installEventFilter(self)
            self._window.installEventFilter(self)
            self._mark()
        if self._pauses and isinstance(self.box, TextBox):  # half of a name or a number would mean something else
            self._pause.start()

    def _mark(self) -> None:
        unsaved.mark(self.box, self._typed or bool(self._refused))

    def _stop(self) -> None:
        self._typed = False
        self._pause.stop()
        self.box.removeEventFilter(self)
        if self._window:
            self._window.removeEventFilter(self)
            self._window = None


def store_text(document: Document, action: SetDetail | SetOwnText) -> None:
    """A stretch of typing gets one line in the journal, however often it pauses."""
    last = document.history.done[-1].action if document.history.done else None
    same = isinstance(last, type(action)) and replace(last, text=action.text, continues=False) == action
    document.submit(replace(action, continues=same))


def _is_command(event: QEvent) -> bool:
    """A chord or function key, which may switch creature, open another game, print or quit."""
    if not isinstance(event, QKeyEvent) or event.key() in _MODIFIER_KEYS or any(map(event.matches, _EDITING_KEYS)):
        return False
    if event.key() == Qt.Key.Key_Space:  # with Ctrl, it asks for a completion
        return False
    held = event.modifiers() & (_ALT_GR | Qt.KeyboardModifier.MetaModifier)
    # Option on macOS yields letters too. With Ctrl alone, a key may have a text that is never typed.
    if held == _ALT_GR or (held != Qt.KeyboardModifier.ControlModifier and _yields_text(event)):
        return False
    return bool(held) or Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35


def _yields_text(event: QKeyEvent) -> bool:
    return bool(event.text()) and event.text().isprintable()
