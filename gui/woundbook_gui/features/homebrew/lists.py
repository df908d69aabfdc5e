"""Controls for the fields that hold several things: names, flags, modifiers and a domain's spells."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QGridLayout, QWidget
from woundbook_rules.content.flags import FLAGS

from woundbook_gui.features.homebrew.controls import Control, Maker, Names, Spot, entry_of
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.form import captioned, required
from woundbook_gui.kit.widgets.layouts import boxed, row
from woundbook_gui.parts.describing import flag_named, flag_text
from woundbook_gui.parts.modifier_editor import ModifierEditor
from woundbook_gui.parts.picking import NameDialog
from woundbook_rules.content.library import Library
from woundbook_rules.model.basics import ENERGIES, ordinal
from woundbook_rules.model.definitions import Definition, Spell
from woundbook_rules.sheet.choices import options_for

_DOMAIN_LEVELS = range(1, 10)
_TRAININGS = ("simple", "martial", "light", "medium", "heavy", "shield", "tower")


class NameList(QWidget):
    """Chips that a click takes away, and a searchable list to add from."""

    def __init__(self, spot: Spot, offered: Names, text: Callable[[str], str], stored: Callable[[str], str]) -> None:
        super().__init__()
        self.names: tuple[str, ...] = ()
        self._spot, self._offered, self._text, self._stored = spot, offered, text, stored
        self.chips = Chips(spot.title, clickable=True)
        self.chips.clicked.connect(self._remove)
        self._add = Button("Add…", self._ask, "small")
        self._add.setAccessibleName(f"Add to {spot.title.lower()}")
        self.setLayout(row(self._add, (self.chips, 1)))
        self._set(spot.value)

    def _set(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.chips.set(Chip(f"{self._text(n)}  ×", tip=f"{self._text(n)}. Click to remove it.", key=n) for n in names)

    def _remove(self, chip: Chip) -> None:
        self._set(tuple(name for name in self.names if name != chip.key))

    def _ask(self) -> None:
        def chosen(text: str) -> None:
            self._set(tuple(dict.fromkeys((*self.names, self._stored(text)))))

        offers = [self._text(name) for name in self._offered(self._spot.library) if name not in self.names]
        NameDialog(self, self._spot.title, "Names", offers, chosen, free=True).open()


def names(offered: Names = lambda _: (), text: Callable[[str], str] = str, stored: Callable[[str], str] = str) -> Maker:
    def make(spot: Spot) -> Control:
        chips = NameList(spot, offered, text, stored)
        return Control(boxed(captioned(chips, spot.title)), lambda: chips.names, 2)

    return make


def names_of(kind: type[Definition], *more: str) -> Names:
    return lambda library: [*more, *(entry.name for entry in library.catalog(kind))]


def _known_flags(library: Library) -> Iterator[str]:
    weapons = options_for(library, "weapon")
    yield from (f"proficient:{training}" for training in _TRAININGS)
    yield from FLAGS
    yield from (f"immune:{harm}" for harm in ("poison", "energy drain", *ENERGIES))
    yield from (f"strikes_as:{quality}" for quality in ("magic", "adamantine", "silver", "good", "evil", "lawful"))
    yield from (f"class_skill:{skill.name}" for skill in library.skills)
    yield from (
        f"{family}:{name}"
        for family in ("proficient", "familiar", "keen", "larger_dice", "rapid_reload")
        for name in weapons
    )


flags = names(_known_flags, flag_text, flag_named)


def modifiers(spot: Spot) -> Control:
    editor = ModifierEditor(spot.library, spot.value)
    return Control(boxed(captioned(editor, spot.title)), lambda: required(editor.entry, lambda _: editor.finish()))


def domain_spells(spot: Spot) -> Control:
    had, grid = dict(enumerate(spot.value, 1)), QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    controls = [
        entry_of(Spell)(spot._replace(title=f"{ordinal(level)}-level spell", value=had.get(level, "")))
        for level in _DOMAIN_LEVELS
    ]
    for at, control in enumerate(controls):
        grid.addWidget(control.widget, *divmod(at, 3))

    def read() -> tuple[object, ...]:
        spells = [control.read() for control in controls]
        while spells and not spells[-1]:
            spells.pop()
        return tuple(spells)

    return Control(boxed(grid), read)
