"""Every attack with its figures, and the editing of those that are no item."""

from functools import partial

from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.menus import MenuItem
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.parts.override import override_figure
from woundbook_gui.parts.sheet_parts import SheetCard, figure_cell
from woundbook_gui.parts.traits import to_hit
from woundbook_gui.session.document import Document
from woundbook_rules.actions.figures import SetOwnAttack
from woundbook_rules.base.record import replace
from woundbook_rules.engine.being import Being
from woundbook_rules.model.definitions import OwnAttack
from woundbook_rules.sheet.arms import own_arm_ids
from woundbook_rules.sheet.attacks import Attack
from woundbook_rules.sheet.bare import PrintedAttack
from woundbook_rules.sheet.sheet import RESTED, Sheet, sheet_of


class AttackFiguresCard(SheetCard):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Attacks")
        columns: list[Column[Attack]] = [
            Column(
                "Attack", lambda a: Cell(a.name, note=a.remark if a.ready else "not in hand", tip=a.remark), stretch=3
            ),
            Column("Bonus", self._bonus, press=self._explain_bonus, stretch=1),
            Column("Damage", _damage, press=self._explain_damage, stretch=1),
            Column("Critical", lambda attack: attack.critical_text, stretch=1),
            Column("Range", lambda attack: f"{attack.range} ft" if attack.ranged and attack.range else ""),
            Column("", partial(self._if_own, "Edit…"), "button", press=self._edit, name="Edit"),
            Column("", partial(self._if_own, "Remove"), "button", press=self._remove, name="Remove"),
        ]
        self.table = TableView(
            "Attacks", columns, lambda a: a.id, fit=True, menu=self._menu, remove=self._remove, once=True
        )
        self.header.addWidget(Button("Add an attack…", self._edit, "small", tip="Weapons are added under Gear."))
        self.body.addWidget(self.table)

    def refresh(self, being: Being) -> None:
        self.table.set_rows(being.sheet.attacks)

    def _bonus(self, attack: Attack) -> Cell:
        return figure_cell(attack.figure, to_hit(self.being.sheet, attack))

    def _place(self, attack: Attack) -> int | None:
        own = own_arm_ids(self.being.body)
        return own.index(attack.id) if attack.id in own else None

    def _if_own(self, text: str, attack: Attack) -> str:
        return "" if self._place(attack) is None else text

    def _explain_bonus(self, attack: Attack) -> None:
        override_figure(self.document, self, attack.key, f"{attack.name}: attack")

    def _explain_damage(self, attack: Attack) -> None:
        override_figure(self.document, self, attack.damage_key, f"{attack.name}: added to damage")

    def _menu(self, attack: Attack) -> list[MenuItem]:
        own = self._place(attack) is not None
        return [
            MenuItem("Override the attack bonus…", partial(self._explain_bonus, attack)),
            MenuItem("Override the damage…", partial(self._explain_damage, attack)),
            MenuItem("Edit…", partial(self._edit, attack) if own else None),
            MenuItem("Remove", partial(self._remove, attack) if own else None),
        ]

    def _remove(self, attack: Attack) -> None:
        if (place := self._place(attack)) is not None:
            self.document.perform(SetOwnAttack(self.being.id, None, place))

    def _edit(self, attack: Attack | None = None) -> None:
        from woundbook_gui.features.abilities.attack_dialog import OwnAttackDialog

        sheet, place = self.being.body, self._place(attack) if attack else None
        own = None if place is None else sheet.build.attacks[place]
        OwnAttackDialog(self, own, partial(self._store, place), _totals(sheet, own) if own else None).open()

    def _store(self, place: int | None, own: OwnAttack, bonus: int | None, damage: int | None) -> None:
        by_rules = _totals(self.being.body, replace(own, attack_base=0, damage_base=0))
        printed = PrintedAttack(own, by_rules[0] if bonus is None else bonus, by_rules[1] if damage is None else damage)
        self.document.submit(SetOwnAttack(self.being.id, printed, place))


def _damage(attack: Attack) -> Cell:
    return replace(figure_cell(attack.damage_figure, attack.damage_text, attack.type_text), bold=False)


def _totals(sheet: Sheet, own: OwnAttack) -> tuple[int, int]:
    """To hit and to damage, with nothing upon the creature."""
    build = sheet.build
    trial = sheet_of(replace(build, attacks=(*build.attacks, own), overrides={}), RESTED, sheet.library.homebrew)
    arm = own_arm_ids(trial)[-1]
    return trial.figure(f"to_hit:{arm}").total, trial.figure(f"damage_bonus:{arm}").total
