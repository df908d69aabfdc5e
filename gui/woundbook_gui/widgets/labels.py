"""Labels. They show any text letter for letter, never as markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from woundbook_gui.theme import Role, Tone, px
from woundbook_gui.theme.look import TONE_PARTS
from woundbook_gui.widgets.tips import plain_tip


class Label(QLabel):
    def __init__(self, text: str = "", role: Role = "body", tone: Tone | None = None, *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setObjectName(role)
        self.set(text, tone or ("muted" if role in ("small", "column", "caption") else "text"))

    def set(self, text: str, tone: Tone | None = None) -> None:
        self.setText(text)
        if tone and self.foregroundRole() != TONE_PARTS[tone]:
            self.setForegroundRole(TONE_PARTS[tone])


class ElidedLabel(Label):
    """One line that gives way with an ellipsis, for names of any length. Its tooltip has the whole text."""

    def minimumSizeHint(self) -> QSize:
        whole = super().minimumSizeHint()
        return QSize(min(whole.width(), px(40)), whole.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        shown = self.text()
        if self.sizeHint().width() > self.width():
            shown = self.fontMetrics().elidedText(shown, Qt.TextElideMode.ElideRight, area.width())
        self.setToolTip("" if shown == self.text() else plain_tip(self.text()))
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.TextFlag.TextSingleLine, shown)
