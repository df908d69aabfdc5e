"""Labels. They show any text letter for letter, never as markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from woundbook_gui.kit.painting import LEFT, RIGHT, draw_text
from woundbook_gui.kit.theme import Role, Tone, colour, font, metrics, px, shaped, wrapped
from woundbook_gui.kit.theme.fonts import Shaped
from woundbook_gui.kit.theme.look import TONE_PARTS
from woundbook_gui.kit.tips import plain_tip

_NARROWEST, _COMFORTABLE = 40, 280


class Label(QLabel):
    def __init__(self, text: str = "", role: Role = "body", tone: Tone | None = None) -> None:
        super().__init__()
        self._role = role
        self._tone: Tone = "text"
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName(role)
        self.set(text, tone or ("muted" if role in ("small", "column", "caption") else "text"))

    def set(self, text: str, tone: Tone | None = None) -> None:
        self.setText(text)
        if tone and tone != self._tone:
            self._tone = tone
            self.setForegroundRole(TONE_PARTS[tone])

    def _ink(self) -> QColor:
        return colour(self._tone if self.isEnabled() else "disabled")


class ElidedLabel(Label):
    """One line that gives way with an ellipsis, for names of any length. Its tooltip has the whole text."""

    def sizeHint(self) -> QSize:
        _, width, height = shaped(self.text(), self._role)
        return QSize(width + 1, max(height, metrics(self._role).height()))

    def minimumSizeHint(self) -> QSize:
        whole = self.sizeHint()
        return QSize(min(whole.width(), px(_NARROWEST)), whole.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text, area = self.text(), self.contentsRect()
        if (tip := plain_tip(text) if shaped(text, self._role)[1] > area.width() else "") != self.toolTip():
            self.setToolTip(tip)
        with QPainter(self) as painter:
            draw_text(painter, area, text, self._role, self._ink(), RIGHT if self.alignment() == RIGHT else LEFT)


class Paragraph(Label):
    """Text that wraps. QLabel's own wrapping shapes the text six times over for each change."""

    def __init__(self, text: str = "", role: Role = "body", tone: Tone | None = None) -> None:
        super().__init__(text, role, tone)
        self.setWordWrap(True)

    def sizeHint(self) -> QSize:
        width = min(shaped(self.text(), self._role)[1] + 1, px(_COMFORTABLE))
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_NARROWEST), metrics(self._role).height())

    def heightForWidth(self, width: int) -> int:
        return max(self._lines(width)[2], metrics(self._role).height())

    def paintEvent(self, event: QPaintEvent) -> None:
        lines, _, height = self._lines(self.width())
        spare = 0 if Qt.AlignmentFlag.AlignTop in self.alignment() else max(0, self.height() - height)
        with QPainter(self) as painter:
            painter.setFont(font(self._role))
            painter.setPen(self._ink())
            painter.drawStaticText(0, spare // 2, lines)

    def _lines(self, width: int) -> Shaped:
        return wrapped(self.text(), self._role, width, Qt.AlignmentFlag.AlignHCenter in self.alignment())
