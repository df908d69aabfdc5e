"""Ticking who is caught."""

from collections.abc import Callable, Iterable

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.table import TableView
from woundbook_rules.engine.being import Being, beings
from woundbook_rules.model.game import Game


class Victims(Card):
    def __init__(self, game: Game, ticked: Iterable[int], changed: Callable[[], None]) -> None:
        alive, inside = [being for being in beings(game) if not being.dead], set(ticked)

        def toggle(being: Being) -> None:
            inside.symmetric_difference_update({being.id})
            table.set_rows(alive)
            changed()

        columns: list[Column[Being]] = [
            Column("Who", lambda one: Cell(one.name, bold=True, checked=one.id in inside), "check", toggle, stretch=1)
        ]
        table = TableView("Who is caught", columns, lambda being: being.id)
        super().__init__("", (table, 1))
        self.table, self._alive, self._inside = table, alive, inside
        self.setFixedWidth(px(200))
        table.set_rows(alive)

    @property
    def ticked(self) -> tuple[int, ...]:
        return tuple(being.id for being in self._alive if being.id in self._inside)
