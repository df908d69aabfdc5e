"""A list of typed modifiers, for a creature, an item or anything homebrewed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.form import short_text
from woundbook_gui.kit.widgets.layouts import column, row
from woundbook_gui.kit.widgets.menus import MenuItem
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.picking import NameDialog
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import signed, whole_number
from woundbook_rules.content.library import Library
from woundbook_rules.content.targets import figure_name
from woundbook_rules.model.basics import BONUS_TYPES
from woundbook_rules.sheet.figure import Modifier
from woundbook_rules.sheet.names import modifier_text, parse_modifier, targets

Modifiers = tuple[Modifier, ...]
_Row = tuple[int, Modifier]


class ModifierEditor(QWidget):
    """Read `modifiers` when done, or give `changed`, which gets each new list and may refuse it.

    With `sources`, each modifier can say where it comes from.
    """

    def __init__(
        self,
        library: Library,
        modifiers: Modifiers = (),
        changed: Callable[[Modifiers], object] | None = None,
        *,
        sources: bool = False,
    ) -> None:
        super().__init__()
        self._changed = changed
        columns: list[Column[_Row]] = [
            Column("Bonus", _bonus, "field", edit=self._set_bonus),
            Column("Type", lambda at: at[1].type, "choice", edit=self._set_type, choices=lambda _: BONUS_TYPES),
            Column("To", lambda at: figure_name(at[1].target), "button", press=self._pick_target, stretch=1),
            self._words("Only", "when", "always"),
            *([self._words("From", "source", "source")] if sources else []),
            Column("", lambda _: "More…", "button", press=self._more, name="More"),
            Column("", lambda _: "Remove", "button", press=self._remove, name="Remove"),
        ]
        self.table = TableView(
            "Modifiers", columns, lambda at: at[0], fit=True, menu=self._menu, remove=self._remove, once=True
        )
        self.entry = Field("New modifier", "Type +2 morale to attack, or −1 Will against fear, and Enter", self._add)
        self.setLayout(column(self.table, row((self.entry, 1), Button("Choose a figure…", self._pick_target))))
        self.set(library, modifiers)

    def set(self, library: Library, modifiers: Modifiers) -> None:
        self.library, self.modifiers = library, modifiers
        self.table.set_rows(enumerate(modifiers))
        self.table.setVisible(bool(modifiers))

    def finish(self) -> Modifiers:
        """The list, with a line that was typed but not entered. Raises Refusal if that is not a modifier."""
        if self.entry.text().strip():
            self._add(self.entry.text())
        return self.modifiers

    def _words(self, title: str, field: str, placeholder: str) -> Column[_Row]:
        return Column(
            title,
            lambda at: Cell(getattr(at[1], field), placeholder=placeholder),
            "field",
            edit=lambda at, text: self._put(at[0], replace(at[1], **{field: short_text(text)})),
            stretch=1,
        )

    def _put(self, place: int, *new: Modifier) -> None:
        modifiers = (*self.modifiers[:place], *new, *self.modifiers[place + 1 :])
        if self._changed:
            self._changed(modifiers)
        self.set(self.library, modifiers)

    def _add(self, text: str) -> None:
        self._put(len(self.modifiers), parse_modifier(self.library, text))
        self.entry.clear()

    def _remove(self, at: _Row) -> None:
        self._put(at[0])

    def _set_bonus(self, at: _Row, text: str) -> None:
        self._put(at[0], replace(at[1], value=whole_number(text, "A bonus", -MAX_AMOUNT, MAX_AMOUNT)))

    def _set_type(self, at: _Row, text: str) -> None:
        self._put(at[0], replace(at[1], type=text))

    def _pick_target(self, at: _Row | None = None) -> None:
        keys = {figure_name(key): key for key in targets(self.library)}
        place, modifier = at or (len(self.modifiers), Modifier("", 1))

        def chosen(name: str) -> None:
            try:
                target = keys.get(name) or parse_modifier(self.library, f"+1 to {name}").target
            except Refusal:
                raise Refusal(f"“{name}” is no figure. For one weapon, write attack:Longsword.") from None
            self._put(place, replace(modifier, target=target))
            self.table.go_to(place)
            self.table.setFocus()

        NameDialog(self, "What does it change?", "Figures", keys, chosen, free=True).open()

    def _more(self, at: _Row) -> None:
        from woundbook_gui.parts.growth import GrowthDialog

        GrowthDialog(self, at[1], partial(self._put, at[0])).open()

    def _menu(self, at: _Row) -> list[MenuItem]:
        return [MenuItem("More…", partial(self._more, at)), MenuItem("Remove", partial(self._remove, at))]


def _bonus(at: _Row) -> Cell:
    modifier = at[1]
    note = "and more" if modifier.scale or modifier.ability else "if…" if modifier.needs else ""
    return Cell(signed(modifier.value), bold=True, note=note, tip=modifier_text(modifier))
