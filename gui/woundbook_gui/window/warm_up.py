"""Loads, once the window is painted, its icon and what the first keystroke, action and large dialog would wait for."""

from importlib import import_module

from woundbook_gui.window.quick_entry import QuickEntry
from woundbook_resources import resource
from woundbook_rules.base.work import Work

# Parts come before the whole, so that no step is long enough to hold up a frame.
_MODULES = (
    "woundbook_rules.actions.roster",
    "woundbook_rules.actions.time",
    "woundbook_rules.entry.damage_verbs",
    "woundbook_rules.entry.time_verbs",
    "woundbook_rules.entry.fight_verbs",
    "woundbook_rules.entry.sheet_verbs",
    "woundbook_rules.entry.building_verbs",
    "woundbook_rules.entry.verbs",
    "woundbook_rules.entry.preview",
    "woundbook_rules.entry.completion",
    "difflib",
    "woundbook_gui.window.suggestions",
    "woundbook_rules.forecast.outlook",
    "woundbook_rules.forecast.wording",
    "woundbook_gui.forecast.plots",
    "woundbook_gui.forecast.card",
    "woundbook_gui.widgets.healer_choice",
    "woundbook_gui.dialogs.roll_prompt",
    "woundbook_gui.dialogs.help",
    "woundbook_gui.printing.blocks",
    "woundbook_gui.printing.character",
    "woundbook_gui.printing.dialog",
)


def warm_up(entry: QuickEntry) -> Work[None]:
    _show_icon()
    yield
    for name in _MODULES:
        import_module(name)
        yield
    entry.suggestions.ensurePolished()


def _show_icon() -> None:
    from PySide6.QtGui import QGuiApplication, QIcon

    icon = QIcon()
    for size in (16, 32, 128):
        icon.addFile(str(resource("icons", f"woundbook-{size}.png")))
    QGuiApplication.setWindowIcon(icon)
