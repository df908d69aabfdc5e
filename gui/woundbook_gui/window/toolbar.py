"""The strip under the menus: undo, the clock and its controls, quick entry, and printing."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from woundbook_gui.features.quick_entry.box import QuickEntry
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.tips import plain_tip
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import row
from woundbook_gui.session.document import Document
from woundbook_rules.base.clock import time_text

_BEFORE_CLOCK = ("edit.undo", "edit.redo")
_AFTER_CLOCK = ("fight.next-turn", "time.round", "time.half-hour", "time.wait", "time.rest")
_LAST = ("print.preview",)
_FIRST_TO_GO = ("print.preview", "edit.redo", "time.half-hour", "time.wait", "time.rest")
_LEAST_ENTRY = 260


class Toolbar(QFrame):
    """Each button stands for a menu command, so those that do not fit can be left out."""

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self._document = document
        self._fighting = document.game.fight is not None
        self._actions = {key: actions[key] for key in (*_BEFORE_CLOCK, *_AFTER_CLOCK, *_LAST)}
        self._buttons = {
            key: Button(document.commands[key].name, action.trigger) for key, action in self._actions.items()
        }
        self.clock = Label(role="strong")
        clock = row(self.clock)
        clock.setContentsMargins(px(12), 0, px(8), 0)
        self.entry = QuickEntry(document)
        before, after, last = ([self._buttons[key] for key in ids] for ids in (_BEFORE_CLOCK, _AFTER_CLOCK, _LAST))
        layout = row(*before, clock, *after, (self.entry, 1), *last)
        layout.setContentsMargins(px(14), px(7), px(14), px(9))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for key, action in self._actions.items():
            self._buttons[key].setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the focus where it was
            action.changed.connect(self._follow_action)
            self._follow(key)
        document.changed.connect(self._show_clock)
        self._show_clock()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        """A fight goes by turns, and anything else by rounds."""
        shown, hidden = ("fight.next-turn", "time.round") if self._fighting else ("time.round", "fight.next-turn")
        self._buttons[shown].show()
        self._buttons[hidden].hide()
        widths = {key: button.sizeHint().width() + px(8) for key, button in self._buttons.items() if key != hidden}
        needed = sum(widths.values()) + self.clock.sizeHint().width() + px(_LEAST_ENTRY + 56)
        for key in _FIRST_TO_GO:
            if key in widths:
                self._buttons[key].setVisible(needed <= self.width())
                needed -= widths[key] if needed > self.width() else 0

    def _follow_action(self) -> None:
        self._follow(next(key for key, action in self._actions.items() if action is self.sender()))

    def _follow(self, key: str) -> None:
        action, button = self._actions[key], self._buttons[key]
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        if button.hasFocus() and not action.isEnabled():
            self.entry.setFocus()
        button.setEnabled(action.isEnabled())
        button.setToolTip(plain_tip(f"{action.iconText()}  ({keys})"))

    def _show_clock(self) -> None:
        game = self._document.game
        if self._fighting != (game.fight is not None):
            self._fighting = game.fight is not None
            self.fit()
        self.clock.set(
            time_text(game.seconds) + (f" · Round {game.fight.round_at(game.seconds)}" if game.fight else "")
        )
