"""Keys that come from habit, or one too many."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu

from tests.support.gui import click_cell, dialog, focus, press, texts
from tests.support.sources import TABLE
from woundbook_gui.features.importing.dialog import ImportDialog
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.table import TableView


def test_a_second_enter_does_not_end_the_next_effect(make_window):
    window = make_window("hp", "add Osric", "effect bless 1m", "effect haste 1m", "effect shield 1m")
    table = window.desk.creature.page.effects.table
    click_cell(table, 0, 2)
    press("Return", "Return")
    assert len(texts(table)) == 2
    press("Down", "Return", "Return")
    assert [row[0] for row in texts(table)] == ["Haste"]


def test_in_a_dialogs_list_of_ticks_space_ticks_and_enter_confirms(look):
    ticked, confirmed = [], []
    asking = Dialog(None, "Targets")
    table = TableView("Targets", [Column("", Cell, "check", press=ticked.append)], str)
    table.set_rows(["Pip"])
    asking.body.addWidget(table)
    asking.add_button("Go", lambda: confirmed.append(list(ticked)), primary=True)
    asking.open()
    dialog()
    table.setFocus()
    press("Space", "Return")
    assert (ticked, confirmed) == (["Pip"], [["Pip"]])


def test_shift_f10_opens_a_rows_menu(make_window):
    window = make_window("hp", "add Pip", "gain dagger")
    click_cell(window.desk.creature.show_tab("Gear").items.table, 0, 0)
    press("Shift+F10")
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    assert "Edit…" in [action.text() for action in menu.actions()]


def test_pasting_into_quick_entry_imports_a_stat_block_and_types_a_line(make_window):
    window = make_window("hp", "add Pip")
    QGuiApplication.clipboard().setText("hit 3\n")
    press("Ctrl+V")
    assert focus().text().strip() == "hit 3"
    window.toolbar.entry.clear()
    QGuiApplication.clipboard().setText(TABLE)
    press("Ctrl+V")
    assert dialog(ImportDialog)
    assert window.toolbar.entry.text() == ""
