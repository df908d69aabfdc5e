"""The damage systems as cards, of which one is chosen."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QRadioButton, QSizePolicy, QWidget

from woundbook_gui.kit.painting import draw_box, draw_text
from woundbook_gui.kit.theme import Colour, colour, font, metrics, px, text_width
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.menus import MenuItem, pop_up
from woundbook_rules.base.text import shortened
from woundbook_rules.engine.system import System
from woundbook_rules.model.game import Game
from woundbook_rules.systems.registry import SYSTEMS, system_named, systems_in

_MARGIN, _TEXT_TOP, _TEXT_LEFT = 12, 31, 34
_LONGEST_SUMMARY = 200
_WRAPPED = Qt.TextFlag.TextWordWrap.value


class _SystemCard(QRadioButton):
    def __init__(self, system: System) -> None:
        super().__init__()
        self.show_system(system)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_system(self, system: System) -> None:
        self._name, self._summary = system.name, shortened(system.summary, _LONGEST_SUMMARY)
        self.setText(system.name.replace("&", "&&"))
        self.setAccessibleDescription(self._summary)
        self.updateGeometry()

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
            draw_text(painter, QRect(text.x(), px(9), text.width(), px(20)), self._name, "strong")
            painter.setFont(font("small"))
            painter.setPen(colour("muted"))
            painter.drawText(text, _WRAPPED, self._summary)


class SystemChoice(QWidget):
    """The systems in code have a card each. The declared ones share a last card, which shows one when it is picked."""

    changed = Signal()

    def __init__(self, game: Game, columns: int) -> None:
        super().__init__()
        self._game, self._columns = game, columns
        self._cards = {key: _SystemCard(system) for key, system in SYSTEMS.items()}
        self._other = ""
        self.more = Button("Other systems…", self._offer_others, "link", tip="Variants, and those of your own")
        self.setAccessibleName("Damage system")
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(8))
        for at, card in enumerate(self._cards.values()):
            grid.addWidget(card, *divmod(at, columns))
            grid.setColumnStretch(at % columns, 1)
            card.clicked.connect(self.changed)
        grid.addWidget(self.more, len(SYSTEMS) + 1, 0, 1, columns, Qt.AlignmentFlag.AlignLeft)
        self.set_value(game.system)

    @property
    def value(self) -> str:
        return next(key for key, card in self._cards.items() if card.isChecked())

    def show_game(self, game: Game) -> None:
        self._game = game
        self.set_value(game.system)

    def set_value(self, key: str) -> None:
        if key not in SYSTEMS:
            self._show_other(system_named(key, self._game.homebrew))
        self._cards[key].setChecked(True)
        self.setFocusProxy(self._cards[key])

    def _show_other(self, system: System) -> None:
        if (card := self._cards.pop(self._other, None)) is None:
            card = _SystemCard(system)
            card.clicked.connect(self.changed)
            self._grid.addWidget(card, len(SYSTEMS), 0, 1, self._columns)
        card.show_system(system)
        self._cards[system.key], self._other = card, system.key

    def _offer_others(self) -> None:
        others = (system for key, system in systems_in(self._game.homebrew).items() if key not in SYSTEMS)
        pop_up(self.more, [MenuItem(system.name, partial(self._pick, system.key)) for system in others])

    def _pick(self, key: str) -> None:
        self.set_value(key)
        self.setFocus()
        self.changed.emit()
