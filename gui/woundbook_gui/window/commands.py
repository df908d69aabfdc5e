"""Every menu command. To add one, add a line here, and its import to `features`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from woundbook_gui.files import commands as file_commands
from woundbook_gui.preferences import ALWAYS_ROLL, recall, remember
from woundbook_gui.theme.look import Scheme
from woundbook_gui.window import appearance, features
from woundbook_gui.window.menu_bar import Command, MenuEntry

if TYPE_CHECKING:
    from woundbook_gui.window.main_window import MainWindow

_Key = QKeySequence.StandardKey
# Qt calls the Command key Ctrl and the Control key Meta. The system has Cmd+H and Cmd+Tab.
_CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"


def _anyone(window: MainWindow) -> bool:
    return bool(window.document.game.creatures)


def _several(window: MainWindow) -> bool:
    return len(window.document.game.creatures) > 1


def _fighting(window: MainWindow) -> bool:
    return window.document.game.fight is not None


def _always_rolls(_: MainWindow) -> bool:
    return recall(ALWAYS_ROLL, False)


def _theme(text: str, scheme: Scheme) -> Command:
    return Command(text, lambda _: appearance.set_scheme(scheme), checked=lambda _: appearance.scheme() == scheme)


MENUS: dict[str, list[MenuEntry]] = {
    "&File": [
        Command("&New game", lambda w: w.files.new(), _Key.New),
        Command("&Open…", lambda w: file_commands.choose_and_open(w.files), _Key.Open),
        lambda w: file_commands.RecentMenu(w.files, w),
        None,
        Command("&Save", lambda w: file_commands.save_now(w.files), _Key.Save, _anyone),
        Command("Save &As…", lambda w: file_commands.save_as(w.files), "Ctrl+Shift+S"),
        Command("Res&tore…", lambda w: file_commands.restore(w.files)),
        Command("&Unfinished text…", lambda w: w.keeper.show_unfinished()),
        Command("Show the game’s &folder", lambda w: file_commands.show_folder(w.files)),
        None,
        Command("&Import…", features.import_creatures, "Ctrl+I"),
        Command("Export the &character…", features.export_character, when=_anyone),
        Command("Export the &journal…", features.export_journal, when=lambda w: w.document.history.journal),
        None,
        Command("&Print…", features.print_pages, "Ctrl+P"),
        Command("Export P&DF…", features.export_pdf, "Ctrl+Shift+P"),
        None,
        Command("&Quit", lambda w: w.close(), "Ctrl+Q"),
    ],
    "&Edit": [
        Command("&Undo", lambda w: w.document.undo(), _Key.Undo, lambda w: w.document.history.done),
        Command("&Redo", lambda w: w.document.redo(), (_Key.Redo, "Ctrl+Y"), lambda w: w.document.history.undone),
        Command("&Amend an entry…", features.amend, "Ctrl+Shift+M", lambda w: w.document.history.done),
        None,
        Command("&Copy as a stat block", features.copy_stat_block, "Ctrl+Shift+C", _anyone),
        Command("&Paste a stat block…", features.paste_creatures, _Key.Paste),
        None,
        Command("&Quick entry", lambda w: w.toolbar.entry.begin_line(), "Ctrl+K"),
        Command("Write a &note", lambda w: w.desk.open_journal().begin_note(), "Ctrl+J", _anyone),
        Command("&Search the journal", lambda w: w.desk.open_journal().begin_search(), _Key.Find, _anyone),
    ],
    "&Character": [
        Command("&Damage", lambda w: w.desk.creature.focus_entry("damage"), "Ctrl+D", _anyone),
        Command("Magical &healing", lambda w: w.desk.creature.focus_entry("heal"), f"{_CONTROL}+H", _anyone),
        Command("Add an &effect…", features.add_effect, "Ctrl+B", _anyone),
        Command("Roll a &check…", features.roll_check, when=_anyone),
        Command("&Set by hand…", features.set_by_hand, "Ctrl+Shift+H", _anyone),
        None,
        Command("&New character…", features.new_character, "Ctrl+Shift+N"),
        Command("Add from &bare figures…", features.add_creature, "Ctrl+Shift+A"),
        None,
        Command("&Level up…", features.level_up, "Ctrl+U", _anyone),
        Command("Race and le&vels…", features.edit_levels, "Ctrl+Shift+U", _anyone),
        Command("Edit &figures…", features.edit_figures, when=_anyone),
        Command("&Rename…", features.rename, when=_anyone),
        Command("Change s&ides", features.change_sides, when=_anyone),
        Command("Move u&p", lambda w: features.move_creature(w, -1), when=_several),
        Command("Move do&wn", lambda w: features.move_creature(w, 1), when=_several),
        Command("Re&move", features.remove_creature, when=_anyone),
    ],
    "F&ight": [
        Command("Add &foes…", features.add_foes, "Ctrl+Shift+F"),
        Command("&Save as a foe", features.save_as_foe, when=_anyone),
        None,
        Command("Roll &initiative", features.start_fight, "Ctrl+Shift+I", lambda w: _anyone(w) and not _fighting(w)),
        Command("&Next turn", features.next_turn, ("Ctrl+Return", "Ctrl+Enter"), _fighting),
        Command("&Delay", features.delay, when=_fighting),
        Command("&Ready…", features.ready, when=_fighting),
        Command("Act no&w", features.act_now, when=_fighting),
        Command("Set initiati&ve…", features.set_initiative, when=_fighting),
        None,
        Command("&Attack…", features.attack, "Ctrl+L", _several),
        Command("Area da&mage…", features.area_damage, "Ctrl+Shift+L", _anyone),
        None,
        Command("&End fight…", features.end_fight, when=lambda w: _fighting(w) or w.document.game.foes),
        Command("&Triage…", features.triage, "Ctrl+G", _anyone),
    ],
    "&Time": [
        Command("Next &round", features.next_round, "Ctrl+R", _anyone),
        Command("+&30 min", features.wait_half_an_hour, "Ctrl+T", _anyone),
        Command("&Wait…", features.wait, "Ctrl+Shift+T", _anyone),
        None,
        Command("&Sleep the night", features.sleep, "Ctrl+Shift+E", _anyone),
        Command("An &interrupted night…", features.interrupted_night, when=_anyone),
        Command("Rest and &heal…", features.rest_and_heal, "Ctrl+E", _anyone),
    ],
    "&Solo": [
        Command("&Dice tray…", features.dice_tray, "Ctrl+Shift+D"),
        Command("Ask the &oracle…", features.oracle, "Ctrl+Shift+O"),
        None,
        Command("&Run on until something changes", features.run_on, "Ctrl+Shift+R", _anyone),
        Command("Help from a &passer-by…", features.passer_by, when=_anyone),
    ],
    "&Rules": [
        Command("&System and settings…", features.rules, "Ctrl+,"),
        Command("&Homebrew…", features.homebrew, "Ctrl+Shift+B"),
        Command("&Compare the systems…", features.compare_systems),
        Command("&Read this system’s rules", features.system_help, "Shift+F1"),
        None,
        Command("&Always roll for me", lambda w: remember(ALWAYS_ROLL, not _always_rolls(w)), checked=_always_rolls),
    ],
    "&View": [
        Command("&Next creature", lambda w: w.desk.step_creature(1), "Ctrl+Down", _several),
        Command("&Previous creature", lambda w: w.desk.step_creature(-1), "Ctrl+Up", _several),
        Command("Next &tab", lambda w: w.desk.creature.step_tab(1), (f"{_CONTROL}+Tab", "Ctrl+PgDown"), _anyone),
        Command(
            "Previous ta&b", lambda w: w.desk.creature.step_tab(-1), (f"{_CONTROL}+Shift+Tab", "Ctrl+PgUp"), _anyone
        ),
        Command("Next p&ane", lambda w: w.focus_next_pane(), "F6", _anyone),
        Command("&Journal", lambda w: w.desk.toggle_journal(), "F9", _anyone, lambda w: not w.desk.journal.isHidden()),
        None,
        Command("Zoom &in", lambda _: appearance.step_zoom(1), (_Key.ZoomIn, "Ctrl+=")),
        Command("Zoom &out", lambda _: appearance.step_zoom(-1), _Key.ZoomOut),
        Command("Actual si&ze", lambda _: appearance.set_zoom(100), "Ctrl+0"),
        None,
        _theme("Follow the &system’s theme", "system"),
        _theme("&Light", "light"),
        _theme("&Dark", "dark"),
    ],
    "&Help": [
        Command("&Manual", features.manual, "F1"),
        Command("&Keyboard shortcuts", features.shortcuts, "Ctrl+/"),
        Command("&Error log", features.error_log),
        None,
        Command("&About Woundbook", features.about),
    ],
}

ADD_MENU = ("New character…", "Add from bare figures…", "Add foes…", "Import…")
CREATURE_MENU = (
    "Level up…",
    "Edit figures…",
    "Rename…",
    "Change sides",
    "Move up",
    "Move down",
    "Copy as a stat block",
    "Export the character…",
    "Save as a foe",
    "Remove",
)
