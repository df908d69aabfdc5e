"""The game's damage system and its settings, built from what each system declares."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.buttons import Button, Check
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.dialog import Dialog, Message
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, add, column, row, scrolling
from woundbook_gui.parts.manual.dialog import show_rule
from woundbook_gui.parts.system_choice import SystemChoice
from woundbook_gui.session.document import Document
from woundbook_gui.systems.registry import settings_offer
from woundbook_rules.actions.rules import ChangeSystem, SetRules
from woundbook_rules.base.errors import Refusal
from woundbook_rules.engine.action import Action, Together
from woundbook_rules.engine.being import beings
from woundbook_rules.engine.system import System
from woundbook_rules.forecast.danger import fates_of
from woundbook_rules.model.settings import Setting, Value, value_text
from woundbook_rules.systems.registry import settings_of, system_named

_SIDE_BY_SIDE_FROM = 860


class SettingRow(QWidget):
    """Edits one key of `values`, which the rows of all the systems share."""

    def __init__(self, setting: Setting, system: System, values: dict[str, Value]) -> None:
        super().__init__()
        self.setting, self._values = setting, values
        self.marks = Chips("Origin")
        self.control: Check | Choice[str] | Field
        if isinstance(setting.default, bool):
            self.control = Check(setting.title, toggled=self._set)
            heading = row(self.control)
        else:
            if setting.choices:
                self.control = Choice(setting.title, [(choice, choice) for choice in setting.choices], self._set)
            else:
                self.control = Field(setting.title, chars=14 if isinstance(setting.default, tuple) else 5)
                self.control.textEdited.connect(self._typed)
            heading = row(Label(setting.title), self.control)
        link = Button("Rule", partial(show_rule, system.manual_page, setting.ruling, self), "link")
        link.setAccessibleName(f"Read the rule: {setting.title}")
        add(heading, (self.marks, 1), link)
        self.setLayout(column(heading, Paragraph(setting.explanation, tone="muted"), spacing=2))
        self.show_value()

    def show_value(self) -> None:
        value = self._values[self.setting.key]
        if isinstance(self.control, Check):
            self.control.setChecked(bool(value))
        elif isinstance(self.control, Choice):
            self.control.set_value(str(value))
        else:
            self.control.setText(value_text(value))
        self._set(value)

    def is_valid(self) -> bool:
        return not isinstance(self.control, Field) or self.control.read(self.setting.parse) is not None

    def _typed(self, text: str) -> None:
        try:
            value = self.setting.parse(text)
        except Refusal:
            return  # half typed; Apply says what is wrong
        self._set(value)

    def _set(self, value: Value) -> None:
        setting = self.setting
        self._values[setting.key] = value
        marks = [Chip("House rule", "warning", "The rule text does not give this.")] if setting.is_house(value) else []
        self.marks.set(
            marks + [Chip("Optional rule", "muted", "The rule text offers this.")] * (setting.origin == "option")
        )


class RulesDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, "Rules", "for this game", "One Undo takes it all back.", (980, 640))
        self._document = document
        self._values = dict(document.game.rules)
        self._pages: dict[str, tuple[Card, list[SettingRow]]] = {}
        wide = self.room.width() >= px(_SIDE_BY_SIDE_FROM)
        self.system = SystemChoice(document.game, columns=1 if wide else 2)
        self._settings = column()
        systems = column(Label("Damage system", "caption"), self.system)
        if wide:
            left, right = (scrolling(column(side, STRETCH)) for side in (systems, self._settings))
            self.body.addLayout(row((left, 1), (right, 2), spacing=14), 1)
        else:
            self.body.addWidget(scrolling(column(systems, self._settings, STRETCH)), 1)
        self.add_button("Standard settings", self._reset)
        self.add_cancel()
        self.add_button("Apply", self._apply, primary=True)
        self.system.changed.connect(self._show_system)
        self._show_system()
        self.system.setFocus()

    @property
    def rows(self) -> list[SettingRow]:
        return self._pages[self.system.value][1]

    def _show_system(self) -> None:
        key = self.system.value
        if key not in self._pages:
            system = system_named(key, self._document.game.homebrew)
            rows = [SettingRow(setting, system, self._values) for setting in settings_of(key)]
            offer = settings_offer(system, self._values, self._take)
            card = Card(f"Settings of {system.name}", *([offer] if offer else []), *rows)
            card.body.setSpacing(card.body.spacing() + 4)
            self._pages[key] = (card, rows)
            self._settings.addWidget(card)
        for other, (card, _) in self._pages.items():
            card.setVisible(other == key)
        for setting_row in self.rows:
            setting_row.show_value()

    def _take(self, values: Mapping[str, Value]) -> None:
        self._values.update(values)
        self._show_system()
        self._apply()

    def _reset(self) -> None:
        self._values.update({setting.key: setting.default for setting in settings_of(self.system.value)})
        self._show_system()

    def _apply(self) -> None:
        if not all(setting_row.is_valid() for setting_row in self.rows):
            return
        game, system = self._document.game, self.system.value
        changed = {key: value for key, value in self._values.items() if value != game.rules[key]}
        steps: list[Action] = [SetRules(changed)] if changed else []
        anyone_hurt = any(being.health != being.system.unhurt() for being in beings(game))
        if system != game.system and not anyone_hurt:
            steps.append(ChangeSystem(system))
        if not steps:
            self._finish(system)
            return
        action = Together("Change rules", tuple(steps))
        apply = partial(self._document.perform, action, done=lambda _: self._finish(system), refused=self.refuse)
        if fates := fates_of(game, action):
            Message(self, "Apply these settings?", "\n".join(fates), ("Apply", apply), ("Go back", None)).open()
        else:
            apply()

    def _finish(self, system: str) -> None:
        """Injuries have to be carried over to another system, and the user sees how first."""
        self.accept()
        if system != self._document.game.system:
            from woundbook_gui.features.settings.change_system import change_system

            change_system(self._document, self.parentWidget() or self, system)
