"""A table as a screen reader finds it."""

import gc
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QTableWidget

from tests.support.gui import click_cell, enter, named, press, shown
from tests.support.heroes import CLERIC, FIGHTER
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.table import TableView

Role, Text = QAccessible.Role, QAccessible.Text


@pytest.fixture
def ticked():
    return set()


@pytest.fixture
def dropped():
    return []


@pytest.fixture
def table(look, qtbot, ticked, dropped):
    def tick(row):
        ticked.symmetric_difference_update({row})
        table.set_rows(table.keyed.rows)

    columns = [
        Column("Item", str),
        Column("Worn", lambda row: Cell(checked=row in ticked), "check", press=tick),
        Column("", lambda row: Cell("Drop" * (row != "Ring"), enabled=row != "Helm"), "button", press=dropped.append),
    ]
    table = TableView("Gear", columns, str, fit=True)
    table.set_rows(["Cloak", "Helm", "Ring"])
    shown(qtbot, table).setFocus()
    return table


def found(table, role):
    whole = QAccessible.queryAccessibleInterface(table)
    return [child for child in map(whole.child, range(whole.childCount())) if child.role() == role]


def test_a_tick_is_a_check_box_that_can_be_toggled(table, ticked):
    box = found(table, Role.CheckBox)[1]
    assert (box.text(Text.Name), box.text(Text.Description)) == ("Worn", "Helm")
    assert (box.state().checkable, box.state().checked) == (True, False)
    box.actionInterface().doAction("Toggle")
    assert (ticked, box.state().checked) == ({"Helm"}, True)


def test_a_button_is_a_button_that_can_be_pressed_unless_it_is_disabled(table, dropped):
    buttons = found(table, Role.Button)
    assert [(button.text(Text.Name), button.state().disabled) for button in buttons] == [("Drop", 0), ("Drop", 1)]
    for button in buttons:
        button.actionInterface().doAction("Press")
    assert dropped == ["Cloak"]


def test_the_reader_follows_the_keyboard_and_the_pointer(table):
    table.go_to("Cloak")
    press("Right", "Right")
    whole = QAccessible.queryAccessibleInterface(table)
    button = whole.focusChild()
    assert (button.role(), button.state().focused) == (Role.Button, True)
    assert whole.indexOfChild(whole.childAt(*button.rect().center().toTuple())) == whole.indexOfChild(button)


def test_cells_are_numbered_as_in_qts_own_table_whose_focus_events_they_get(table, qtbot):
    plain = shown(qtbot, QTableWidget(3, 3))
    numbers = []
    for view in (plain, table):
        view.setCurrentIndex(view.model().index(1, 2))
        whole = QAccessible.queryAccessibleInterface(view)
        centre = view.viewport().mapToGlobal(view.visualRect(view.currentIndex()).center())
        numbers.append((whole.childCount(), whole.indexOfChild(whole.childAt(*centre.toTuple()))))
    assert numbers[0] == numbers[1]


def test_a_button_whose_row_has_gone_does_nothing(table, dropped):
    button = found(table, Role.Button)[0]
    table.set_rows([])
    gc.collect()
    button.actionInterface().doAction("Press")
    assert (dropped, button.text(Text.Name), button.state().invisible) == ([], "", True)


def test_the_model_ticks_once_for_a_click_a_key_or_a_new_state(table, ticked):
    click_cell(table, 0, 1)
    press("Down", "Space")
    ring = table.keyed.index(2, 1)
    assert ring.flags() & Qt.ItemFlag.ItemIsUserCheckable
    for _ in range(2):
        assert table.keyed.setData(ring, Qt.CheckState.Checked, Qt.ItemDataRole.CheckStateRole)
    assert ticked == {"Cloak", "Helm", "Ring"}


def test_a_wound_has_a_button_for_its_treatment(make_window):
    window = make_window("wounds", "add Pip hp=30")
    enter("5s")
    (button,) = found(named(window, "Wounds", TableView), Role.Button)
    assert button.text(Text.Name).startswith("Treat: ")


def test_every_table_of_the_sheet_can_be_read_through_as_creatures_change(make_window):
    window = make_window("wounds", *FIGHTER, *CLERIC, "2s")
    buttons = []
    for place, tab in product((2, 1), ("Play", "Skills", "Feats", "Gear")):
        press(f"Ctrl+{place}")
        for table in window.desk.creature.show_tab(tab).findChildren(TableView):
            buttons += [button.text(Text.Name) for button in found(table, Role.Button)]
        gc.collect()
    assert buttons
    assert all(buttons)
