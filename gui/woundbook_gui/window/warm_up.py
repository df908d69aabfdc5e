"""Loads, once the window is painted, its icon and what the first keystroke, action and large dialog would wait for."""

import linecache
from importlib import import_module

from woundbook_gui.features.quick_entry.box import QuickEntry
from woundbook_resources import resource
from woundbook_rules.base.work import Work
from woundbook_rules.content.built_in import index_ahead

# Parts come before the whole, so that no step is long enough to hold up a frame.
_MODULES = (
    "woundbook_rules.actions.roster",
    "woundbook_rules.actions.time",
    "woundbook_rules.content.describing",
    "woundbook_rules.mechanics.interpreter",
    "woundbook_rules.entry.damage_verbs",
    "woundbook_rules.entry.time_verbs",
    "woundbook_rules.entry.fight_verbs",
    "woundbook_rules.entry.sheet_verbs",
    "woundbook_rules.entry.building_verbs",
    "woundbook_rules.entry.maneuver_verbs",
    "woundbook_rules.entry.verbs",
    "woundbook_rules.entry.preview",
    "woundbook_rules.entry.completion",
    "difflib",
    "woundbook_gui.features.quick_entry.suggestions",
    "woundbook_rules.forecast.outlook",
    "woundbook_rules.forecast.wording",
    "woundbook_gui.parts.forecast.plots",
    "woundbook_gui.parts.forecast.card",
    "woundbook_gui.parts.healer_choice",
    "woundbook_gui.features.prompts.roll_prompt",
    "woundbook_gui.parts.manual.dialog",
    "woundbook_gui.paper.blocks",
    "woundbook_gui.features.printing.character",
    "woundbook_gui.features.printing.dialog",
)


def warm_up(entry: QuickEntry) -> Work[None]:
    _show_icon()
    yield
    for name in _MODULES:
        linecache.clearcache()  # PySide reads the source of each module, and megabytes of it would be kept
        import_module(name)
        yield
    yield from index_ahead()
    entry.suggestions.ensurePolished()


def _show_icon() -> None:
    from PySide6.QtGui import QGuiApplication, QIcon

    icon = QIcon()
    for size in (16, 32, 128):
        icon.addFile(str(resource("icons", f"woundbook-{size}.png")))
    QGuiApplication.setWindowIcon(icon)
