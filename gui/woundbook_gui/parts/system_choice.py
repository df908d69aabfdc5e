"""The damage systems as cards, of which one is chosen."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QRadioButton, QSizePolicy, QWidget

from woundbook_gui.kit.painting import draw_box, draw_text
from woundbook_gui.kit.theme import Colour, colour, font, metrics, px, text_width
from woundbook_rules.engine.system import System
from woundbook_rules.systems.registry import SYSTEMS

_MARGIN, _TEXT_TOP, _TEXT_LEFT = 12, 31, 34
_WRAPPED = Qt.TextFlag.TextWordWrap.value


class _SystemCard(QRadioButton):
    def __init__(self, system: System) -> None:
        super().__init__(system.name)
        self._summary = system.summary
        self.setAccessibleDescription(system.summary)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def hitButton(self, point: object) -> bool:
        return True

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSizeHint().width(), self.heightForWidth(px(280)))

    def minimumSizeHint(self) -> QSize:
        """The same for all, so that the columns are even."""
        widest = max(text_width(system.name, "strong") for system in SYSTEMS.values())
        return QSize(widest + px(_TEXT_LEFT + _MARGIN), px(60))

    def heightForWidth(self, width: int) -> int:
        room = QRect(0, 0, width - px(_TEXT_LEFT + _MARGIN), 10_000)
        return metrics("small").boundingRect(room, _WRAPPED, self._summary).height() + px(_TEXT_TOP + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self.isChecked()
        outline: Colour = "text" if self.hasFocus() else "danger" if chosen else "outline"
        dot = QRect(px(_MARGIN), px(12), px(14), px(14))
        text = self.rect().adjusted(px(_TEXT_LEFT), px(_TEXT_TOP), -px(_MARGIN), 0)
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), "selection" if chosen else "surface", outline, 8)
            draw_box(painter, dot, "surface", "danger" if chosen else "disabled", 7)
            if chosen:
                draw_box(painter, dot.adjusted(px(3), px(3), -px(3), -px(3)), "danger", radius=7)
            draw_text(painter, QRect(text.x(), px(9), text.width(), px(20)), self.text(), "strong")
            painter.setFont(font("small"))
            painter.setPen(colour("muted"))
            painter.drawText(text, _WRAPPED, self._summary)


class SystemChoice(QWidget):
    changed = Signal()

    def __init__(self, chosen: str, columns: int) -> None:
        super().__init__()
        self._cards = {key: _SystemCard(system) for key, system in SYSTEMS.items()}
        self.setAccessibleName("Damage system")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(8))
        for at, card in enumerate(self._cards.values()):
            grid.addWidget(card, *divmod(at, columns))
            grid.setColumnStretch(at % columns, 1)
            card.clicked.connect(self.changed)
        self.set_value(chosen)

    @property
    def value(self) -> str:
        return next(key for key, card in self._cards.items() if card.isChecked())

    def set_value(self, key: str) -> None:
        self._cards[key].setChecked(True)
        self.setFocusProxy(self._cards[key])
