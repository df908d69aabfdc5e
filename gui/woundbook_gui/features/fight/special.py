"""Making a special attack: which, on whom, and the chance that it works."""

from typing import TypeVar

from woundbook_gui.features.fight.attack import attack_caption, target_caption
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import STRETCH, row
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.ticks import TicksBeforehand
from woundbook_gui.session.document import Document
from woundbook_rules.actions.maneuvers.action import Maneuver
from woundbook_rules.actions.maneuvers.catalog import MOVES, candidates, open_moves, weapons_for
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import capitalized
from woundbook_rules.engine.being import Being
from woundbook_rules.forecast.maneuver_odds import maneuver_odds
from woundbook_rules.model.basics import DAMAGE_TYPE_NAMES, DamageType

T = TypeVar("T")


class SpecialAttackDialog(ActionForm):
    """It lists only those that have someone to be aimed at, so the options of a grapple come with one."""

    def __init__(self, document: Document, being: Being, move: str = "") -> None:
        super().__init__(document, being, "Special attack", size=(560, 0))
        moves = [(capitalized(one.name), one.name) for one in open_moves(being)]
        self.which: Choice[str] = Choice("Special attack", moves)
        self.meaning = Label("", "body", "muted")
        self.target: Choice[int] = Choice("Target")
        self.weapon: Choice[str] = Choice("Weapon")
        self.kind: Choice[DamageType] = Choice("Wound type")
        self.option: Choice[str] = Choice("How")
        self.bonus = Field("Bonus for the occasion", "+0", chars=4)
        self._bonus_row = row(self.bonus, STRETCH)
        self.add_row("Attack", row(self.which, self.meaning, STRETCH, spacing=12))
        self.add_row("Target", self.target)
        self.add_row("With", self.weapon)
        self.add_row("Wound", self.kind)
        self.add_row("How", self.option)
        self.add_row("Bonus", self._bonus_row)
        self.ticks = TicksBeforehand(self.look_ahead)
        self.body.addWidget(self.ticks)
        self.which.set_value(move)
        self.which.currentIndexChanged.connect(self._move_changed)
        self.weapon.currentIndexChanged.connect(self._weapon_changed)
        self._move_changed()
        self.finish("Try it")
        self.look_ahead()
        (self.target if move and not self.target.isHidden() else self.which).setFocus()

    def _offer(self, choice: Choice[T], options: list[tuple[str, T]], *, shown: bool) -> None:
        choice.blockSignals(True)
        choice.set_options(options)
        choice.setCurrentIndex(0)
        choice.blockSignals(False)
        self.form.setRowVisible(choice, shown)

    def _move_changed(self) -> None:
        move = MOVES[self.which.value]
        self.meaning.setText(move.meaning)
        targets = [(target_caption(other), other.id) for other in candidates(self.being, move)]
        self._offer(self.target, targets, shown=move.whom != "self")
        self._weapons = {attack.id: attack for attack in weapons_for(self.being, move)}
        weapons = [(attack_caption(self.being.sheet, attack), key) for key, attack in self._weapons.items()]
        self._offer(self.weapon, weapons or [("", "")], shown=bool(weapons))
        options = [(caption, word) for word, caption in move.options.items()]
        self._offer(self.option, options or [("", "")], shown=bool(options))
        self.form.setRowVisible(self._bonus_row, move.takes == "attack")
        self._weapon_changed()

    def _weapon_changed(self) -> None:
        attack, move = self._weapons.get(self.weapon.value), MOVES[self.which.value]
        kinds = (attack and attack.types) or tuple(DAMAGE_TYPE_NAMES)
        self._picks_type = move.takes == "round" and "treat" in self.being.system.verbs and len(kinds) > 1
        self._offer(self.kind, [(DAMAGE_TYPE_NAMES[kind], kind) for kind in kinds], shown=self._picks_type)

    def action(self) -> Maneuver:
        typed = MOVES[self.which.value].takes == "attack" and self.bonus.text().strip()
        return Maneuver(
            self.being.id,
            self.target.value,
            self.which.value,
            self.weapon.value,
            self.option.value,
            self.kind.value if self._picks_type else None,
            self.read_number(self.bonus, "+2") if typed else 0,
            ticks=self.ticks.ticked,
        )

    def look_ahead(self) -> None:
        try:
            self.ticks.offer_for(self.document.game, self.action())
            self.note.set(maneuver_odds(self.document.game, self.action()), "text")
            self.remedy.offer()
        except Refusal as refusal:
            self.refuse(refusal)
        self.grow()
