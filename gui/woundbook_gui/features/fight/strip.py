"""The order of a fight, across the top of the window."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from woundbook_gui.kit.painting import CENTRE, draw_box, draw_text
from woundbook_gui.kit.theme import Colour, colour, ink, px, text_width
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.layouts import row
from woundbook_gui.kit.widgets.menus import MenuItem, pop_up
from woundbook_gui.session.document import Document
from woundbook_rules.actions.fight import ActNow
from woundbook_rules.base.text import number
from woundbook_rules.engine.being import Being
from woundbook_rules.model.fight import Combatant
from woundbook_rules.model.game import Game

_HEIGHT = 26
_ALL_BUTTONS_FROM = 600
_HOLDING = {"": "", "delay": " · delays", "ready": " · ready"}


class Order(QWidget):
    """Who acts now, then the others as they come. Arrows or a click select; Enter or a right click opens the menu."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._painted: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _coming(self) -> list[Combatant]:
        game = self._document.game
        if game.fight is None:
            return []
        dead = {creature.id for creature in game.creatures if creature.dead}
        order, turn = game.fight.order, game.fight.turn
        return [order[turn], *(one for one in (*order[turn + 1 :], *order[:turn]) if one.creature not in dead)]

    def refresh(self) -> None:
        coming = self._coming()
        names = [_caption(self._document.game, one) for one in coming[:4]]
        self.setAccessibleName(f"Initiative order: now {', then '.join(names)}")
        if (picture := (self._picture(), len(coming))) != self._painted:
            self._painted = picture
            self.update()

    def _picture(self) -> object:
        """All that the painting of those who fit depends on."""
        game, shown = self._document.game, [one for one, _ in self.places()]
        beings = [Being.of(game, one.creature) for one in shown]
        looks = [(being.name, being.creature.side, being.awake, being.id == game.selected) for being in beings]
        return shown, looks, [_caption(game, one) for one in shown]

    def places(self) -> list[tuple[Combatant, QRect]]:
        """As many as fit, leaving room to say how many do not. Whoever holds an action must stay within reach."""
        coming, room = self._coming(), self.width() - px(36)
        widths: dict[int, int] = {}
        for one in (*coming[:1], *sorted(coming[1:], key=lambda one: not one.holding)):
            width = min(px(190), text_width(_caption(self._document.game, one), "strong") + px(20))
            if widths and width > room:
                break
            widths[one.creature] = width
            room -= width + px(5)
        found, left = [], 0
        for one in (one for one in coming if one.creature in widths):
            found.append((one, QRect(left, 0, widths[one.creature], px(_HEIGHT))))
            left += widths[one.creature] + px(5)
        return found

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        game, places = self._document.game, self.places()
        with QPainter(self) as painter:
            for place, (one, box) in enumerate(places):
                being = Being.of(game, one.creature)
                fill: Colour = "track" if being.creature.side == "foe" else "surface"
                outline: Colour = "text" if one.creature == game.selected and (place or self.hasFocus()) else "outline"
                draw_box(painter, box, fill if place else "primary", outline, 13)
                tone = colour("text" if being.awake else "muted") if place else ink("primary")
                text = box.adjusted(px(8), 0, -px(8), 0)
                draw_text(painter, text, _caption(game, one), "body" if place else "strong", tone, CENTRE)
            if places and (more := len(self._coming()) - len(places)):
                draw_text(
                    painter, QRect(places[-1][1].right() + px(8), 0, px(36), px(_HEIGHT)), f"+{more}", tone="muted"
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for one, box in self.places():
            if box.contains(event.position().toPoint()):
                self._document.select(one.creature)
                if one.holding and event.button() == Qt.MouseButton.LeftButton:
                    self._menu()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ids, selected = [one.creature for one in self._coming()], self._document.game.selected
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if event.key() == Qt.Key.Key_Right else -1
            self._document.select(ids[(ids.index(selected) + step) % len(ids) if selected in ids else 0])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._menu()
        else:
            super().keyPressEvent(event)

    def _menu(self) -> None:
        document = self._document
        for one, box in self.places():
            if one.creature == document.game.selected:
                act = partial(document.perform, ActNow(one.creature)) if one.holding else None
                items = [
                    MenuItem(f"Act now: {one.trigger}" if one.trigger else "Act now", act),
                    document.menu_item("fight.initiative", self.window()),
                ]
                pop_up(self, items, self.mapToGlobal(box.bottomLeft()))


def _caption(game: Game, one: Combatant) -> str:
    being = Being.of(game, one.creature)
    ailing = "".join(f" · {worst.title.lower()}" for worst in being.ailments[:1])
    return f"{number(one.initiative)}  {being.name}{_HOLDING[one.holding] or ailing}"


class FightStrip(QWidget):
    """Out of sight unless there is a fight, or there are foes to start one with."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.order = Order(document)
        self.start = self._button("fight.start")
        self._attack = self._button("fight.attack")
        self._holding = [self._button("fight.delay"), self._button("fight.ready")]
        self.setLayout(
            row(
                self.start,
                (self.order, 1),
                self._attack,
                *self._holding,
                self._button("fight.end"),
                spacing=6,
            )
        )
        document.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _button(self, command_id: str) -> Button:
        return Button(
            self._document.commands[command_id].name, lambda: self._document.run(command_id, self.window()), "small"
        )

    def _refresh(self) -> None:
        game = self._document.game
        fighting = game.fight is not None
        self.start.setVisible(not fighting)
        self.order.setEnabled(fighting)
        self._attack.setVisible(fighting)
        for button in self._holding:  # the Fight menu has them too
            button.setVisible(fighting and self.width() >= px(_ALL_BUTTONS_FROM))
        self.order.refresh()
        if self.parentWidget() or not (fighting or game.foes):
            self.setVisible(fighting or bool(game.foes))
