"""An attack that is no item: a claw, a ray, or a line of a stat block."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.form import captioned, filled, required, short_text, whole, words_in
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import STRETCH, FlowLayout, add, row
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import fold, signed
from woundbook_rules.model.basics import MAX_ATTACKS
from woundbook_rules.model.definitions import OwnAttack
from woundbook_rules.sheet.attacks import TYPE_NAMES

Done = Callable[[OwnAttack, int | None, int | None], object]
"""Gets the attack and its printed bonuses to hit and to damage: None for one that the rules are to work out."""

_DAMAGE = re.compile(r"(?:([1-9][0-9]?)?d(100|[1-9][0-9]?)|([0-9]{1,4}))([+-][0-9]{1,4})?")
_STRENGTH = (("All of it", 1.0), ("One and a half", 1.5), ("Half", 0.5), ("Twice", 2.0), ("None", 0.0))
_MANNERS = {
    "natural": "Natural weapon",
    "secondary": "Secondary",
    "iterative": "Iterative",
    "ranged": "Ranged",
    "touch": "Touch",
    "finesse": "Finesse",
    "nonlethal": "Nonlethal",
    "mundane_energy": "Its energy is not magical",
}
_ADVICE = (
    "Give totals as a stat block prints them, or no bonus to have it worked out. Either way they follow the scores."
)


class OwnAttackDialog(Dialog):
    """`printed` is what the attack comes to now, to hit and added to its dice. `done` may refuse."""

    def __init__(
        self, parent: QWidget, attack: OwnAttack | None, done: Done, printed: tuple[int, int] | None = None
    ) -> None:
        super().__init__(parent, attack.name if attack else "New attack", note=_ADVICE, size=(680, 0))
        self._attack = own = attack or OwnAttack("", natural=True)
        self._done = done
        self._name = filled("Name", own.name, "Claw")
        self._count = filled("How many", own.count)
        self._bonus = filled("Attack bonus", signed(printed[0]) if printed else "", "worked out")
        self._damage = filled("Damage", own.dice + (signed(printed[1]) if printed and printed[1] else ""), "1d6+2")
        self._threat = Choice("Threat", [(f"{low}–20" if low < 20 else "20", low) for low in range(20, 1, -1)])
        self._threat.set_value(own.threat)
        self._multiplier = Choice("Critical", [(f"×{times}", times) for times in range(1, 11)])
        self._multiplier.set_value(own.multiplier)
        self._strength = Choice("Strength to damage", _STRENGTH)
        self._strength.set_value(own.strength)
        self._range = filled("Range in feet", own.range or "", "none")
        self._extra = filled("Plus", own.extra, "such as 1d6 fire, or poison")
        self._qualities = filled("Overcomes DR as", ", ".join(own.qualities), "such as magic")
        self._types = {kind: Check(name.capitalize(), kind in own.types) for kind, name in TYPE_NAMES.items()}
        self._manners = {key: Check(title, getattr(own, key)) for key, title in _MANNERS.items()}
        add(
            self.body,
            row(
                (captioned(self._name), 2),
                *((captioned(field), 1) for field in (self._count, self._bonus, self._damage)),
                *map(captioned, (self._threat, self._multiplier)),
            ),
            row(
                (captioned(self._extra), 2),
                *((captioned(field), 1) for field in (self._qualities, self._range)),
                captioned(self._strength),
            ),
            Label("Damage type", "column"),
            row(*self._types.values(), STRETCH, spacing=14),
            Label("Kind of attack", "column"),
            FlowLayout(*self._manners.values(), spacing=12),
        )
        self.add_cancel()
        self.add_button("Apply" if attack else "Add", self._apply, primary=True)

    def _apply(self) -> None:
        name = required(self._name, short_text) or "Attack"
        count = required(self._count, whole("The number of attacks", 1, MAX_ATTACKS))
        bonus = required(self._bonus, whole("The bonus", -1_000, 1_000)) if self._bonus.text().strip() else None
        dice, plus = required(self._damage, _read_damage)
        others = [kind for kind in self._attack.types if kind not in self._types]
        attack = replace(
            self._attack,
            name=name,
            count=count,
            dice=dice,
            threat=self._threat.value,
            multiplier=self._multiplier.value,
            strength=self._strength.value,
            extra=required(self._extra, short_text),
            qualities=required(self._qualities, words_in),
            range=required(self._range, whole("The range", 0, MAX_AMOUNT)),
            types=(*(kind for kind, check in self._types.items() if check.isChecked()), *others),
            **{key: check.isChecked() for key, check in self._manners.items()},
        )
        self._done(attack, bonus, plus if bonus is None else plus or 0)
        self.accept()


def _read_damage(text: str) -> tuple[str, int | None]:
    """The dice, and what is added to them if that is given."""
    if not (found := _DAMAGE.fullmatch(fold(text).replace(" ", "") or "0")):
        raise Refusal(f"“{text.strip()}” is not damage. Write it as 1d6 or 2d6+4.")
    dice = f"{found[1] or 1}d{found[2]}" if found[2] else str(int(found[3]) or "")
    return dice, int(found[4]) if found[4] else None
