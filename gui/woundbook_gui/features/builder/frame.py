"""The frame that the building dialogs share: steps on the left, and the character as it would be on the right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from woundbook_gui.features.builder.draft import CharacterDraft, Part
from woundbook_gui.features.builder.summary import Summary
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.tips import plain_tip
from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.layouts import boxed, column, row, scrolling
from woundbook_gui.kit.widgets.long_dialog import LongDialog
from woundbook_rules.base.errors import Refusal
from woundbook_rules.sheet.sheet import Sheet

_SIDE_BY_SIDE_FROM = 1040
_NOTE = "Every step can be skipped. One Undo takes it all back."


class Step(Card):
    """One page of choices. It is refreshed only while it shows."""

    def __init__(self, draft: CharacterDraft, title: str = "") -> None:
        super().__init__(title)
        self.draft = draft
        self._suggest: tuple[Part, Check] | None = None

    def offer_suggestions(self, part: Part, text: str) -> None:
        check = Check(text, toggled=lambda on: self.draft.suggest(part, on))
        check.setToolTip(plain_tip("Suggestions fill only what you leave open, and give way to your own choices."))
        self._suggest = part, check
        self.header.addWidget(check)

    def refresh(self, sheet: Sheet) -> None:
        if self._suggest:
            self._suggest[1].setChecked(self._suggest[0] in self.draft.suggested)

    def finish(self) -> None:
        """Takes in what was typed but not entered. Raises Refusal."""


class Stage(NamedTuple):
    """`pages` are the pages of the list of things to do whose lines lead here."""

    title: str
    make: Callable[[], Step]
    applies: Callable[[Sheet], object] = lambda _: True
    pages: tuple[str, ...] = ()


class BuildDialog(LongDialog):
    """Enter goes on to the next step, and from the last one applies. Ctrl+Enter applies from anywhere."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        draft: CharacterDraft,
        stages: Sequence[Stage],
        verb: str,
        *,
        compare: bool,
    ) -> None:
        super().__init__(parent, title, note=_NOTE, size=(1160, 680))
        draft.setParent(self)
        self.draft, self._stages = draft, stages
        self._steps: dict[int, Step] = {}
        self.tabs, self._pages = QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName("Steps")
        for stage in stages:
            self.tabs.addTab(stage.title)
        self.summary = Summary(draft.sheet_for(draft.origin) if compare else None, self._go_to_page)
        self._work, self._side = boxed(column(self.tabs, (scrolling(self._pages), 1))), scrolling(self.summary)
        self._side.setMinimumWidth(px(364))
        self.body.addLayout(row((self._work, 1000), (self._side, 1), spacing=12))
        self._figures = Check("Show the figures", toggled=lambda _: self._arrange())
        self.footer.addWidget(self._figures)
        self.add_cancel()
        self._back = self.add_button("Back", lambda: self._move(-1))
        self._next = self.add_button("Next", lambda: self._move(1))
        self._apply = self.add_button(verb, self._finish, primary=True)
        for keys, button in (
            ("Alt+Left", self._back),
            ("Alt+Right", self._next),
            ("Ctrl+Return", self._apply),
            ("Ctrl+Enter", self._apply),
        ):
            QShortcut(QKeySequence(keys), self, button.click)
        self.tabs.currentChanged.connect(self._turned)
        self._changed = False
        draft.changed.connect(self._draft_changed)

    @property
    def step(self) -> Step:
        at = self.tabs.currentIndex()
        if at not in self._steps:
            self._steps[at] = self._stages[at].make()
            self._pages.addWidget(self._steps[at])
        return self._steps[at]

    def apply(self) -> None:
        raise NotImplementedError

    def open(self) -> None:
        self._turned()
        super().open()

    def go_on(self) -> None:
        (self._next if self._next.isEnabled() else self._apply).click()

    def has_work(self) -> bool:
        return self._changed

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        """Where the two do not fit side by side, they take turns."""
        narrow = self.width() < px(_SIDE_BY_SIDE_FROM)
        self._figures.setVisible(narrow)
        self._side.setVisible(not narrow or self._figures.isChecked())
        self._work.setVisible(not (narrow and self._figures.isChecked()))

    def _beside(self, by: int) -> int | None:
        end = self.tabs.count() if by > 0 else -1
        return next((at for at in range(self.tabs.currentIndex() + by, end, by) if self.tabs.isTabVisible(at)), None)

    def _move(self, by: int) -> None:
        self.step.finish()
        if (at := self._beside(by)) is not None:
            self.tabs.setCurrentIndex(at)

    def _go_to_page(self, page: str) -> None:
        for at, stage in enumerate(self._stages):
            if page in stage.pages and self.tabs.isTabVisible(at):
                self.tabs.setCurrentIndex(at)

    def _turned(self) -> None:
        by_arrows = self.tabs.hasFocus()
        if self._figures.isChecked():
            self._figures.click()
        self._pages.setCurrentWidget(self.step)
        self._refresh()
        if not by_arrows:
            (self.step.focusProxy() or (self._next if self._next.isEnabled() else self._apply)).setFocus()

    def _draft_changed(self) -> None:
        self._changed = True
        self._refresh()

    def _refresh(self) -> None:
        sheet = self.draft.sheet
        for at, stage in enumerate(self._stages):
            wanted = at == self.tabs.currentIndex() or bool(stage.applies(sheet))
            if wanted != self.tabs.isTabVisible(at):  # setting it again would make Qt forget to lay the tabs out
                self.tabs.setTabVisible(at, wanted)
        more = self._beside(1) is not None
        self._back.setEnabled(self._beside(-1) is not None)
        self._next.setEnabled(more)
        (self._next if more else self._apply).setDefault(True)
        self.note.set(_NOTE, "muted")
        self.step.refresh(sheet)
        self.summary.show_sheet(sheet)

    def _finish(self) -> None:
        for at, step in self._steps.items():
            try:
                step.finish()
            except Refusal:
                self.tabs.setCurrentIndex(at)
                step.finish()  # again, now that its field can show why
        self.apply()
