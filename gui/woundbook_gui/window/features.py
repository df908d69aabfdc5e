"""The way into each feature. Nothing is imported until it is used, which keeps the start short."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from woundbook_gui.window.main_window import MainWindow


def next_turn(window: MainWindow) -> None:
    from woundbook_rules.actions.fight import NextTurn

    window.document.perform(NextTurn())


def next_round(window: MainWindow) -> None:
    from woundbook_rules.actions.time import NextRound

    window.document.perform(NextRound())


def wait_half_an_hour(window: MainWindow) -> None:
    from woundbook_rules.actions.time import Wait
    from woundbook_rules.base.clock import MINUTE

    window.document.perform(Wait(30 * MINUTE))


def sleep(window: MainWindow) -> None:
    from woundbook_rules.actions.time import Sleep

    window.document.perform(Sleep())


def interrupted_night(window: MainWindow) -> None:
    from woundbook_gui.dialogs.interrupted_night import InterruptedNightDialog

    if being := window.document.selected:
        InterruptedNightDialog(window.document, being).open()


def roll_check(window: MainWindow) -> None:
    from woundbook_gui.dialogs.check import CheckDialog

    if being := window.document.selected:
        CheckDialog(window.document, being).open()


def change_sides(window: MainWindow) -> None:
    from woundbook_rules.actions.roster import ChangeSide

    if being := window.document.selected:
        window.document.perform(ChangeSide(being.id, "foe" if being.creature.side == "party" else "party"))


def move_creature(window: MainWindow, by: int) -> None:
    from woundbook_rules.actions.roster import MoveCreature

    if being := window.document.selected:
        window.document.perform(MoveCreature(being.id, by))


def remove_creature(window: MainWindow) -> None:
    from woundbook_rules.actions.roster import RemoveCreature

    if being := window.document.selected:
        window.document.perform(RemoveCreature(being.id))


def system_help(window: MainWindow) -> None:
    from woundbook_gui.dialogs.help import show_help
    from woundbook_rules.systems.registry import SYSTEMS

    show_help(SYSTEMS[window.document.game.system].manual_page, parent=window)


def manual(window: MainWindow) -> None:
    from woundbook_gui.dialogs.help import show_help
    from woundbook_gui.topics import part_topic

    show_help(*part_topic(window.desk.creature.page if window.desk.isVisible() else window), window)


def shortcuts(window: MainWindow) -> None:
    from woundbook_gui.dialogs.help import show_help

    show_help("shortcuts", parent=window)


def about(window: MainWindow) -> None:
    from woundbook_gui.dialogs.about import AboutDialog

    AboutDialog(window).open()


def error_log(window: MainWindow) -> None:
    from woundbook_gui.files.log_view import show_log

    show_log(window)


def rules(window: MainWindow) -> None:
    from woundbook_gui.dialogs.rules import RulesDialog

    RulesDialog(window.document, window).open()


def wait(window: MainWindow) -> None:
    from woundbook_gui.dialogs.wait import WaitDialog

    WaitDialog(window.document, window).open()


def add_creature(window: MainWindow) -> None:
    from woundbook_gui.dialogs.creature import AddCreatureDialog

    AddCreatureDialog(window.document, window).open()


def new_character(window: MainWindow) -> None:
    from woundbook_gui.building.commands import new_character

    new_character(window.document, window)


def level_up(window: MainWindow) -> None:
    from woundbook_gui.building.commands import level_up

    level_up(window.document, window)


def edit_levels(window: MainWindow) -> None:
    from woundbook_gui.building.commands import edit_levels

    edit_levels(window.document, window)


def homebrew(window: MainWindow) -> None:
    from woundbook_gui.homebrew.commands import open_homebrew

    open_homebrew(window.document, window)


def edit_figures(window: MainWindow) -> None:
    from woundbook_gui.dialogs.creature import edit_figures

    edit_figures(window.document, window)


def rename(window: MainWindow) -> None:
    from woundbook_gui.dialogs.creature import rename

    rename(window.document, window)


def export_journal(window: MainWindow) -> None:
    from woundbook_gui.dialogs.journal_export import export_journal

    export_journal(window.document, window, window.files.title, window.desk.journal.filter)


def print_pages(window: MainWindow) -> None:
    from woundbook_gui.printing.dialog import PrintDialog

    PrintDialog(window.document, window, window.files.title).open()


def export_pdf(window: MainWindow) -> None:
    from woundbook_gui.printing.commands import export_pdf

    export_pdf(window.document, window, window.files.title)


def rest_and_heal(window: MainWindow) -> None:
    from woundbook_gui.healing.dialog import rest_and_heal

    rest_and_heal(window.document, window)


def import_creatures(window: MainWindow) -> None:
    from woundbook_gui.importing.commands import import_creatures

    import_creatures(window.document, window)


def paste_creatures(window: MainWindow) -> None:
    from woundbook_gui.importing.commands import paste_creatures

    paste_creatures(window.document, window)


def copy_stat_block(window: MainWindow) -> None:
    from woundbook_gui.importing.commands import copy_stat_block

    copy_stat_block(window.document, window)


def export_character(window: MainWindow) -> None:
    from woundbook_gui.importing.commands import export_character

    export_character(window.document, window)


def set_by_hand(window: MainWindow) -> None:
    from woundbook_gui.dialogs.by_hand import set_by_hand

    set_by_hand(window.document, window)


def add_effect(window: MainWindow) -> None:
    from woundbook_gui.dialogs.effects import add_effect

    add_effect(window.document, window)


def compare_systems(window: MainWindow) -> None:
    from woundbook_gui.forecast.compare import compare_systems

    compare_systems(window.document, window)


def dice_tray(window: MainWindow) -> None:
    from woundbook_gui.solo.dice_tray import open_dice_tray

    open_dice_tray(window.document, window)


def oracle(window: MainWindow) -> None:
    from woundbook_gui.solo.oracle import open_oracle

    open_oracle(window.document, window)


def run_on(window: MainWindow) -> None:
    from woundbook_gui.solo.alone import run_on

    run_on(window.document, window)


def passer_by(window: MainWindow) -> None:
    from woundbook_gui.solo.alone import open_passer_by

    open_passer_by(window.document, window)


def amend(window: MainWindow) -> None:
    from woundbook_gui.amend.dialog import amend

    amend(window.document, window)


def add_foes(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import add_foes

    add_foes(window.document, window)


def save_as_foe(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import save_as_foe

    save_as_foe(window.document, window)


def start_fight(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import start_fight

    start_fight(window.document, window)


def attack(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import attack

    attack(window.document, window)


def area_damage(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import area_damage

    area_damage(window.document, window)


def delay(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import delay

    delay(window.document, window)


def ready(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import ready

    ready(window.document, window)


def act_now(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import act_now

    act_now(window.document, window)


def set_initiative(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import set_initiative

    set_initiative(window.document, window)


def end_fight(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import end_fight

    end_fight(window.document, window)


def triage(window: MainWindow) -> None:
    from woundbook_gui.fight.commands import triage

    triage(window.document, window)
