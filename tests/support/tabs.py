"""Working the sheet's tabs and their tables by what the rows and columns are called."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.gui import activate, choose, click_cell, enter, focus


def open_tab(window, title):
    return window.desk.creature.show_tab(title)


def place_of(table, text, column=0):
    """The row whose cell in that column has this text."""
    names = [cells[column].text.strip() for cells in table.keyed.cells]
    assert text in names, f"no “{text}” among {names}"
    return names.index(text)


def cell_of(table, text, title, key_column=0):
    return table.keyed.cell(place_of(table, text, key_column), _column(table, title))


def press_cell(table, text, title, key_column=0):
    """Clicks in the row with that text, under that title."""
    activate(table)
    QApplication.processEvents()
    click_cell(table, place_of(table, text, key_column), _column(table, title))


def type_in_cell(table, text, title, typed, key_column=0):
    press_cell(table, text, title, key_column)
    editor = focus()
    enter(typed, editor)
    QApplication.processEvents()
    return editor


def row_menu(table, text, item, key_column=0):
    table.setCurrentIndex(table.keyed.index(place_of(table, text, key_column), 0))
    QApplication.sendEvent(table, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
    choose(item)


def pick(choice, label):
    """Chooses in a drop-down list with the keyboard."""
    assert choice.findText(label) >= 0, f"no “{label}” in {choice.accessibleName()}"
    QTest.keyClick(choice, Qt.Key.Key_Space)
    choice.view().setCurrentIndex(choice.model().index(choice.findText(label), 0))
    QTest.keyClick(choice.view(), Qt.Key.Key_Return)


def _column(table, title):
    return [column.title or column.name for column in table.keyed.columns].index(title)
