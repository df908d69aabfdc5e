"""Loads, once the window is painted, what the first keystroke and the first action would otherwise wait for."""

from importlib import import_module

from woundbook_rules.base.work import Work

# Parts come before the whole, so that no step is long enough to hold up a frame.
_MODULES = (
    "woundbook_rules.entry.time_verbs",
    "woundbook_rules.entry.fight_verbs",
    "woundbook_rules.entry.sheet_verbs",
    "woundbook_rules.entry.building_verbs",
    "woundbook_rules.entry.verbs",
    "woundbook_rules.entry.preview",
    "woundbook_rules.entry.completion",
    "woundbook_gui.window.suggestions",
    "woundbook_rules.forecast.outlook",
    "woundbook_gui.forecast.card",
    "woundbook_gui.dialogs.roll_prompt",
)


def warm_up() -> Work[None]:
    for name in _MODULES:
        import_module(name)
        yield
