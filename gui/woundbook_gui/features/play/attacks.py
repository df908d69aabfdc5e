"""The attacks, each figure a roll, and the ways of fighting that the creature can switch on."""

from functools import partial

from PySide6.QtCore import QPoint

from woundbook_gui.features.play.play_card import PlayCard
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button, Check
from woundbook_gui.kit.widgets.layouts import FlowLayout, add
from woundbook_gui.kit.widgets.menus import SEPARATOR, MenuItem, pop_up
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.sheet_parts import figure_cell
from woundbook_gui.parts.traits import always_hits, is_everyones, to_hit
from woundbook_gui.session.document import Document
from woundbook_rules.actions.checks import RollAttack, RollCheck, RollDamage
from woundbook_rules.actions.effects import SetToggle
from woundbook_rules.base.text import capitalized, signed
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import ordinal
from woundbook_rules.sheet.attacks import Attack
from woundbook_rules.sheet.figure import Figure
from woundbook_rules.sheet.toggles import ToggleRow

Row = Attack | Figure
"""The last row is the grapple's figure."""


class AttacksCard(PlayCard):
    """A click on a figure rolls it. One on a weapon asks for its target, if there is an opponent."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, "Attacks")
        columns: list[Column[Row]] = [
            Column("Weapon", _name, press=self._wield, stretch=2),
            Column("Attack", self._bonus, press=self._attack),
            Column("Damage", _damage, press=self._damage, stretch=1),
            Column("Critical", _critical, press=partial(self._damage, critical=True)),
        ]
        self.table = TableView("Attacks", columns, _key, fit=True, menu=self._rolls)
        self._aim = Button("Attack a target…", self._attack_target, "link")
        self._special = Button("Special…", self._offer_special, "link", tip="The special attacks open to anyone")
        add(self.header, self._special, self._aim)
        self._toggles: dict[str, ToggleRow] = {}
        self._controls: dict[tuple[str, bool], Button | Check] = {}
        self._ways = FlowLayout(spacing=6)
        add(self.body, self.table, self._ways)

    def refresh(self, being: Being) -> None:
        sheet = being.sheet
        self.table.set_rows([*sheet.attacks, sheet.figure("grapple")])
        company = len(being.game.creatures) > 1
        self._aim.setVisible(company)
        self._special.setVisible(company)
        self._toggles = {toggle.name: toggle for toggle in sheet.toggles}
        shown = [self._control(toggle) for toggle in sheet.toggles]
        for control in self._controls.values():
            control.setVisible(control in shown)

    def _control(self, toggle: ToggleRow) -> Button | Check:
        """Made when a creature first has that toggle, and set as it stands."""
        name, key = toggle.name, (toggle.name, toggle.numbered)
        if key not in self._controls:
            self._controls[key] = (
                Button(name, partial(self._offer_amounts, name), "small")
                if toggle.numbered
                else Check(name, toggled=partial(self._switch, name))
            )
            self._ways.addWidget(self._controls[key])
        control = self._controls[key]
        if toggle.numbered:
            control.setText(f"{name}: {toggle.value or 'off'}")
        else:
            control.setChecked(bool(toggle.value))
        return control

    def _offer_special(self) -> None:
        from woundbook_gui.parts.using import use_ability
        from woundbook_rules.actions.maneuvers.catalog import open_moves

        being = self.being
        uses = (use for use in being.sheet.uses if is_everyones(being.sheet, use))
        run = partial(self.document.run, "fight.special", self)
        items = [MenuItem(f"{capitalized(move.name)}…", partial(run, move.name)) for move in open_moves(being)]
        items += [MenuItem(f"{use.name}…", partial(use_ability, self.document, being, use)) for use in uses]
        pop_up(self._special, items)

    def _bonus(self, row: Row) -> Cell:
        if isinstance(row, Figure):
            return figure_cell(row, signed(row.total))
        text = to_hit(self.being.sheet, row)
        return Cell(text, "muted") if always_hits(self.being.sheet, row) else figure_cell(row.figure, text)

    def _attack(self, row: Row) -> None:
        if isinstance(row, Figure):
            self.act(partial(RollCheck, key="grapple"))
        elif always_hits(self.being.sheet, row):
            self._damage(row)
        elif row.bonuses == (row.single,):
            self.act(partial(RollAttack, attack=row.id))
        else:
            pop_up(self.table, self._swings(row), self._under_current())

    def _wield(self, row: Row) -> None:
        side = self.being.creature.side
        if isinstance(row, Attack) and any(
            other.side != side and not other.dead for other in self.being.game.creatures
        ):
            self._attack_target(row.id)
        else:
            self._attack(row)

    def _attack_target(self, attack_id: str = "") -> None:

        self.document.run("fight.attack", self, attack_id)

    def _damage(self, row: Row, critical: bool = False) -> None:
        if isinstance(row, Attack):
            self.act(partial(RollDamage, attack=row.id, critical=critical))

    def _swings(self, attack: Attack) -> list[MenuItem]:
        if always_hits(self.being.sheet, attack):
            return []
        roll = partial(RollAttack, attack=attack.id)
        items = [MenuItem(f"One attack {signed(attack.single)}", partial(self.act, roll))]
        if attack.bonuses != (attack.single,):
            items.append(MenuItem(f"Full attack {attack.bonus_text}", partial(self.act, partial(roll, full=True))))
        if len(attack.bonuses) > 1:
            items += [
                MenuItem(
                    f"{ordinal(at + 1)} of a full attack {signed(bonus)}", partial(self.act, partial(roll, place=at))
                )
                for at, bonus in enumerate(attack.bonuses)
            ]
        return items

    def _rolls(self, row: Row) -> list[MenuItem]:
        if isinstance(row, Figure):
            return [MenuItem("Grapple check", partial(self._attack, row))]
        return [
            MenuItem("Attack a target…", partial(self._attack_target, row.id) if self._aim.isVisible() else None),
            *self._swings(row),
            SEPARATOR,
            MenuItem("Damage", partial(self._damage, row)),
            MenuItem("Critical damage", partial(self._damage, row, critical=True)),
        ]

    def _under_current(self) -> QPoint:
        return self.table.viewport().mapToGlobal(self.table.visualRect(self.table.currentIndex()).bottomLeft())

    def _offer_amounts(self, name: str) -> None:
        toggle = self._toggles[name]
        amounts = [
            MenuItem(str(amount or "Off"), partial(self._switch, name, amount), amount == toggle.value)
            for amount in range(toggle.most + 1)
        ]
        pop_up(self._controls[name, True], amounts)

    def _switch(self, name: str, value: int) -> None:
        self.act(partial(SetToggle, name=name, value=int(value)))


def _key(row: Row) -> str:
    return row.id if isinstance(row, Attack) else ""


def _name(row: Row) -> Cell | str:
    if isinstance(row, Figure):
        return "Grapple"
    facts = [row.name, "" if row.ready else "Not in hand", f"Range {row.range} ft" if row.range else "", row.remark]
    left = f"{row.ammunition.gear.quantity} left" if row.ammunition else ""
    return Cell(row.name, "text" if row.ready else "muted", note=left, tip="\n".join(filter(None, facts)))


def _damage(row: Row) -> Cell:
    if isinstance(row, Figure):
        return Cell(enabled=False)
    return Cell(f"{row.damage_text} {'/'.join(row.types)}".strip(), tip=row.damage_figure)


def _critical(row: Row) -> Cell:
    return Cell(enabled=False) if isinstance(row, Figure) else Cell(row.critical_text, tip="Roll critical damage")
