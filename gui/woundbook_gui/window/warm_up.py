"""Loads, once the window is painted, its icon and what the first keystroke and action would wait for."""

from importlib import import_module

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
    "woundbook_gui.window.suggestions",
    "woundbook_rules.forecast.outlook",
    "woundbook_rules.forecast.wording",
    "woundbook_gui.forecast.plots",
    "woundbook_gui.forecast.card",
    "woundbook_gui.widgets.healer_choice",
    "woundbook_gui.dialogs.roll_prompt",
)


def warm_up() -> Work[None]:
    _show_icon()
    yield
    for name in _MODULES:
        import_module(name)
        yield


def _show_icon() -> None:
    from PySide6.QtGui import QGuiApplication, QIcon

    icon = QIcon()
    for size in (16, 32, 128):
        icon.addFile(str(resource("icons", f"woundbook-{size}.png")))
    QGuiApplication.setWindowIcon(icon)
