"""The rarer parts of a modifier: growing with level, adding an ability's bonus, needing no armor."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget
from woundbook_rules.model.modifiers import Need, Scale

from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.form import captioned, filled, required, whole
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import add, row
from woundbook_rules.base.record import replace
from woundbook_rules.content.targets import figure_name
from woundbook_rules.model.basics import ABILITY_NAMES, MAX_LEVELS, Ability
from woundbook_rules.sheet.figure import Modifier

_NEEDS: tuple[tuple[str, Need], ...] = (
    ("Always", ""),
    ("With no armor and a light load", "no_armor"),
    ("With no armor or shield and a light load", "unarmored"),
    ("With no heavy armor or load", "not_heavy"),
    ("While holding two weapons", "two_weapons"),
)
_LEVEL = "The level is the class level in a class feature, the caster level in a spell, and otherwise the Hit Dice."
_LARGEST = 1_000


class GrowthDialog(Dialog):
    def __init__(self, parent: QWidget, modifier: Modifier, done: Callable[[Modifier], object]) -> None:
        super().__init__(parent, "Modifier", f"to {figure_name(modifier.target)}", size=(520, 0))
        self._modifier, self._done = modifier, done
        scale = modifier.scale or Scale()
        self._start = filled("Starts at", modifier.value + scale.base)
        self._gain = filled("Grows by", scale.gain)
        self._every = filled("Every … levels", scale.every)
        self._after = filled("After level", scale.after)
        self._most = filled("Up to", "" if scale.most is None else modifier.value + scale.most, "no limit")
        abilities = [(name, ability) for ability, name in ABILITY_NAMES.items()]
        self._ability: Choice[Ability | None] = Choice("Adds the bonus of", [("No ability", None), *abilities])
        self._ability.set_value(modifier.ability)
        self._needs = Choice("Applies", _NEEDS)
        self._needs.set_value(modifier.needs)
        add(
            self.body,
            row(*map(captioned, (self._start, self._gain, self._every, self._after, self._most))),
            Paragraph(_LEVEL, tone="muted"),
            row(captioned(self._ability), (captioned(self._needs), 1)),
        )
        self.add_cancel()
        self.add_button("Apply", self._apply, primary=True)

    def _apply(self) -> None:
        start, gain = _number(self._start, -_LARGEST), _number(self._gain, -_LARGEST)
        every, after = _number(self._every, 1, MAX_LEVELS), _number(self._after, 0, MAX_LEVELS)
        most = _number(self._most, -_LARGEST) if self._most.text().strip() else None
        value, scale = (0, Scale(start, gain, every, after, most)) if gain else (start, None)
        ability, needs = self._ability.value, self._needs.value
        self._done(replace(self._modifier, value=value, scale=scale, ability=ability, needs=needs))
        self.accept()


def _number(field: Field, least: int, most: int = _LARGEST) -> int:
    return required(field, whole("This", least, most))
