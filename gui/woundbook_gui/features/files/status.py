"""How the window shows whether the game is saved, and what went wrong with a file."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from woundbook_gui.features.files.autosave import State
from woundbook_gui.features.files.controller import Files
from woundbook_gui.features.files.notice import FileNotice, Remedy
from woundbook_gui.kit.theme import Colour, colour, metrics, px, text_width, tint
from woundbook_gui.kit.tips import plain_tip
from woundbook_gui.kit.widgets.announce import announce
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import pad, row
from woundbook_gui.kit.widgets.unsaved import unsaved
from woundbook_rules.base.text import listed

_WORDS: dict[State, str] = {"blank": "", "saving": "Saving…", "saved": "Saved", "failed": "Not saved"}


class SaveStatus(Label):
    """As wide as its longest word, so that nothing beside it moves as it changes."""

    def __init__(self, files: Files) -> None:
        super().__init__(tone="muted")
        self._files = files
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        files.changed.connect(self._refresh)
        unsaved.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(max(map(text_width, _WORDS.values())), metrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _refresh(self) -> None:
        state, path = self._files.autosave.state, self._files.path
        if state == "saved" and (typing := unsaved.within(self._files.window)):
            self.set("Typing…", "muted")
            places = listed(sorted({control.accessibleName() for control in typing}))
            self.setToolTip(plain_tip(f"Not in the game yet: {places}. All else is saved in {path}"))
        else:
            self.set(_WORDS[state], "danger" if state == "failed" else "muted")
            self.setToolTip(plain_tip(f"Every change is saved in {path}" if path else ""))


class FileBanner(QWidget):
    """A strip across the window, hidden while all is well. `home` gets the focus when its buttons go."""

    def __init__(self, files: Files, home: QWidget) -> None:
        super().__init__()
        self._files, self._home = files, home
        self._shown: tuple[str, list[str]] | None = None
        self._shade: Colour = "yellow"
        self.heading = Label(role="strong")
        self.text = Paragraph()
        self._buttons: list[Button] = []
        self._row = row(self.heading, (self.text, 1), spacing=10)
        pad(self._row, 18, 8)
        self.setLayout(self._row)
        self.setAccessibleName("File problem")
        self.hide()
        files.changed.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint(self._shade))
            painter.fillRect(0, 0, px(4), self.height(), colour(self._shade))

    def _refresh(self) -> None:
        notice = self._files.notice
        wording = notice and (notice.text, [remedy.label for remedy in notice.remedies])
        if wording != self._shown:
            self._shown = wording
            if (focused := self.window().focusWidget()) and self.isAncestorOf(focused):
                self._home.setFocus()  # Qt would pass it on to Undo, for the next Enter to press
            if notice:
                self._fill(notice)
            self.setVisible(notice is not None)
            if notice:
                announce(self, f"Not saved. {notice.text}" if notice.urgent else notice.text)

    def _fill(self, notice: FileNotice) -> None:
        self._shade = "red" if notice.urgent else "yellow"
        self.heading.setText("Not saved")
        self.heading.setVisible(notice.urgent)
        self.text.setText(notice.text)
        self.setAccessibleDescription(notice.text)
        for button in self._buttons:
            button.hide()
            button.deleteLater()
        dismiss = () if notice.urgent else (Remedy("Dismiss", lambda: self._files.tell(None)),)
        self._buttons = [
            Button(remedy.label, remedy.act, "plain" if place or not notice.remedies else "primary")
            for place, remedy in enumerate((*notice.remedies, *dismiss))
        ]
        for button in self._buttons:
            self._row.addWidget(button)
        self.update()
