import pytest
from PySide6.QtWidgets import QToolTip

from tests.support.gui import choose, click_cell, enter, focus, press, shown, texts, type_text
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.layouts import boxed, column, scrolling
from woundbook_gui.kit.widgets.picker import Picker
from woundbook_gui.kit.widgets.table import TableView
from woundbook_rules.base.errors import Refusal
from woundbook_rules.sheet.figure import Figure, Source


@pytest.fixture
def done():
    return []


@pytest.fixture
def table(look, qtbot, done):
    def edit(row, text):
        if text == "x":
            raise Refusal("Not a number.")
        done.append((row, text))

    columns = [
        Column("Name", lambda row: Cell(row, tip=Figure(3, (Source("Strength", 3),))), stretch=1),
        Column("Value", lambda row: "1", "field", edit=edit),
        Column("", lambda row: Cell("Bandage", enabled=row == "a"), "button", press=done.append),
        Column("Kind", lambda row: "Bed", "choice", edit=edit, choices=lambda row: ["Bed", "R & R"]),
    ]
    table = TableView("Wounds", columns, str, fit=True, remove=lambda row: done.append(f"no {row}"))
    table.set_rows("ab")
    shown(qtbot, table).setFocus()
    table.go_to("a")
    return table


def test_cells_work_by_keyboard(table, done):
    press("Right")
    enter("26")
    press("Right", "Space", "Down", "Return", "Right", "Return", "Down", "Return", "Delete")
    assert done == [("a", "26"), "a", ("b", "R & R"), "no b"]


def test_cells_work_by_mouse(table, done):
    click_cell(table, 0, 2)
    click_cell(table, 1, 2)
    click_cell(table, 0, 3)
    choose("R & R")
    assert done == ["a", ("a", "R & R")]


def test_refused_text_stays_in_its_editor(table, done):
    click_cell(table, 1, 1)
    enter("x")
    assert (focus().text(), focus().problem) == ("x", "Not a number.")
    enter("4", focus())
    assert (focus(), done) == (table, [("b", "4")])


def test_escape_gives_up_refused_text(table, done):
    click_cell(table, 1, 1)
    enter("x")
    press("Escape")
    assert (focus(), done) == (table, [])


def test_a_figure_explains_itself_on_focus(table):
    press("Down")
    assert "Strength" in QToolTip.text()


def test_it_is_as_tall_as_its_rows_and_as_wide_as_its_room(table):
    two = table.sizeHint().height()
    table.set_rows(["a", "b", "c" * 500])
    assert table.sizeHint().height() == two + table.rowHeight(0)
    assert table.horizontalHeader().length() == table.viewport().width()


def test_the_page_scrolls_with_the_current_row(look, qtbot):
    table = TableView("Skills", [Column("Skill", str)], str, fit=True)
    table.set_rows(range(60))
    page = shown(qtbot, scrolling(boxed(column(table))))
    table.setFocus()
    press("Ctrl+End")
    assert page.verticalScrollBar().value() == page.verticalScrollBar().maximum() > 0


def test_a_picker_narrows_and_chooses(look, qtbot, done):
    picker = Picker("Feats", [Column("Feat", str)], str, str)
    picker.set_rows(["Great Cleave", "Cleave", "Bull’s rush", "Dodge"])
    picker.chosen.connect(done.append)
    shown(qtbot, picker).setFocus()
    type_text(" CLEA")
    assert texts(picker.table) == [["Cleave"], ["Great Cleave"]]
    press("Down", "Return")
    enter("bull's", picker.search)
    enter("nothing", picker.search)
    assert done == ["Great Cleave", "Bull’s rush"]


def test_the_current_cell_is_ringed_only_while_the_table_has_the_focus(table):
    def first_cell():
        return table.viewport().grab(table.visualRect(table.keyed.index(0, 0))).toImage()

    ringed = first_cell()
    press("Down")
    plain = first_cell()
    press("Up")
    table.clearFocus()
    assert first_cell() == plain != ringed
