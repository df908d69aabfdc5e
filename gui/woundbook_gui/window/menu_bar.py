"""Turns the list of commands into menus, and keeps them in step with the game."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from woundbook_gui.widgets.buttons import literal
from woundbook_gui.widgets.menus import MenuItem
from woundbook_rules.base.record import Record

if TYPE_CHECKING:
    from woundbook_gui.window.main_window import MainWindow

Keys = str | QKeySequence.StandardKey
Condition = Callable[["MainWindow"], object]


class Command(Record, frozen=True):
    """`text` marks its access key with &. `when` says if it can be used now, and `checked` makes it a switch."""

    text: str
    run: Callable[["MainWindow"], object]
    keys: Keys | tuple[Keys, ...] = ()
    when: Condition | None = None
    checked: Condition | None = None

    @property
    def name(self) -> str:
        return self.text.replace("&", "")


Submenu = Callable[["MainWindow"], QMenu]
MenuEntry = Command | Submenu | None
"""None is a separator."""

_ROLES = {"About Woundbook": QAction.MenuRole.AboutRole, "Quit": QAction.MenuRole.QuitRole}


class MenuBar(QMenuBar):
    def __init__(self, window: "MainWindow", menus: Mapping[str, Sequence[MenuEntry]]) -> None:
        super().__init__(window)
        self._window = window
        self.named: dict[str, QAction] = {}
        self._conditional: defaultdict[Condition, list[QAction]] = defaultdict(list)
        self._switches: dict[QAction, Condition] = {}
        for title, entries in menus.items():
            menu = self.addMenu(title)
            menu.aboutToShow.connect(self._show_switches)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                elif isinstance(entry, Command):
                    menu.addAction(self._action(entry))
                else:
                    menu.addMenu(entry(window))

    def refresh(self) -> None:
        for when, actions in self._conditional.items():
            if (usable := bool(when(self._window))) != actions[0].isEnabled():
                for action in actions:
                    action.setEnabled(usable)
        history = self._window.document.history
        for name, label in (("Undo", history.undo_label), ("Redo", history.redo_label)):
            self.named[name].setText(f"&{name}: {literal(label[:60])}" if label else f"&{name}")

    def items(self, *names: str) -> list[MenuItem]:
        """Those commands that can be used now, for a pop-up menu."""
        return [MenuItem(name, self.named[name].trigger) for name in names if self.named[name].isEnabled()]

    def _action(self, command: Command) -> QAction:
        action = self.named[command.name] = QAction(self)
        action.setText(command.text)
        action.setShortcuts(_sequences(command.keys if isinstance(command.keys, tuple) else (command.keys,)))
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(self._run, command))
        if command.when:
            self._conditional[command.when].append(action)
        if command.checked:
            action.setCheckable(True)
            self._switches[action] = command.checked
        return action

    def _run(self, command: Command, _checked: bool = False) -> None:
        self._window.commit_typing()
        command.run(self._window)

    def _show_switches(self) -> None:
        for action, checked in self._switches.items():
            action.setChecked(bool(checked(self._window)))


def _sequences(keys: tuple[Keys, ...]) -> list[QKeySequence]:
    """Without repeats, since a key given twice would be ambiguous and do nothing."""
    found: list[QKeySequence] = []
    for key in keys:
        for sequence in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
            if sequence not in found:
                found.append(sequence)
    return found
