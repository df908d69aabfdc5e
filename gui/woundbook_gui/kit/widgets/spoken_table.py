"""What a screen reader finds in a table that has things to press. To Qt, each would be a plain cell with no action."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

if TYPE_CHECKING:
    from woundbook_gui.kit.widgets.table import TableView

_DESCRIBED = "has_controls"
_TITLES = -1  # the row above the first, and the column before the first


class _Place(QWidget):
    """Never shown. It stands for a place in the table, so that Qt ends that place's interface with the table."""

    def __init__(self, table: "TableView[Any]", row: int, column: int) -> None:
        super().__init__(table)
        self.table, self.row, self.column = table, row, column
        self.hide()


class SpokenTable(QAccessibleWidget):
    """Its children are numbered as QTableView's focus events expect: row by row, with both headers counted."""

    def __init__(self, table: "TableView[Any]") -> None:
        super().__init__(table, QAccessible.Role.Table)
        self._table = table
        self._across = len(table.keyed.columns) + 1
        self._places: dict[int, _Place] = {}

    def childCount(self) -> int:
        return (len(self._table.keyed.rows) + 1) * self._across

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        if not 0 <= index < self.childCount():
            return None
        if index not in self._places:
            row, column = divmod(index, self._across)
            self._places[index] = _Place(self._table, row - 1, column - 1)
        return QAccessible.queryAccessibleInterface(self._places[index])

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        place = child.object()
        return self._number(place.row, place.column) if isinstance(place, _Place) else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self._at(self._table.indexAt(self._table.viewport().mapFromGlobal(QPoint(x, y))))

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        return self._at(self._table.currentIndex()) if self._table.hasFocus() else super().focusChild()

    def _at(self, index: QModelIndex) -> QAccessibleInterface | None:
        return self.child(self._number(index.row(), index.column())) if index.isValid() else None

    def _number(self, row: int, column: int) -> int:
        return (row + 1) * self._across + column + 1


class _SpokenPlace(QAccessibleWidget):
    def __init__(self, place: _Place) -> None:
        super().__init__(place)
        self._table, self._row, self._column = place.table, place.row, place.column

    @property
    def _index(self) -> QModelIndex:
        """Not valid for a title, nor for a row that has gone."""
        return self._table.keyed.index(self._row, self._column)

    def role(self) -> QAccessible.Role:
        if self._column == _TITLES:
            return QAccessible.Role.RowHeader
        if self._row == _TITLES:
            return QAccessible.Role.ColumnHeader
        model, index = self._table.keyed, self._index
        if not index.isValid() or not model.columns[self._column].press or model.is_blank_button(index):
            return QAccessible.Role.Cell
        return QAccessible.Role.CheckBox if model.kind(index) == "check" else QAccessible.Role.Button

    def text(self, kind: QAccessible.Text) -> str:
        model, spoken = self._table.keyed, Qt.ItemDataRole.AccessibleTextRole
        if kind == QAccessible.Text.Name and self._row == _TITLES:
            return str(model.headerData(self._column, Qt.Orientation.Horizontal, spoken) or "")
        if kind == QAccessible.Text.Name:
            return str(model.data(self._index, spoken) or "")
        if kind == QAccessible.Text.Description and self._index.isValid():
            # Which row it is in: the first cell that has words, unless that is this one.
            at, words = next(((at, c.text) for at, c in enumerate(model.cells[self._row]) if c.text), (0, ""))
            return "" if at == self._column else words
        return ""

    def rect(self) -> QRect:
        return self._table.visualRect(self._index).translated(self._table.viewport().mapToGlobal(QPoint()))

    def state(self) -> QAccessible.State:
        state: Any = QAccessible.State()  # PySide's stubs lack its fields
        table, index = self._table, self._index
        state.invisible = not table.isVisible() or not index.isValid() or table.isColumnHidden(self._column)
        if index.isValid():
            cell, role = table.keyed.cell(self._row, self._column), self.role()
            state.focusable = True
            state.focused = table.hasFocus() and index == table.currentIndex()
            state.selectable = table.selectionMode() != table.SelectionMode.NoSelection
            state.selected = table.selectionModel().isSelected(index)
            state.checkable = role == QAccessible.Role.CheckBox
            state.checked = cell.checked
            state.disabled = not table.isEnabled() or (role != QAccessible.Role.Cell and not cell.enabled)
        return state  # type: ignore[no-any-return]

    def actionNames(self) -> list[str]:
        if not self._index.isValid() or not self._table.isEnabled():
            return []
        names = [QAccessibleActionInterface.setFocusAction()]
        if self._table.has_job(self._index):
            ticks = self.role() == QAccessible.Role.CheckBox
            names.insert(
                0, (QAccessibleActionInterface.toggleAction if ticks else QAccessibleActionInterface.pressAction)()
            )
        return names

    def doAction(self, name: str) -> None:
        if name in self.actionNames():
            self._table.setCurrentIndex(self._index)
            self._table.setFocus()
            if name != QAccessibleActionInterface.setFocusAction():
                self._table.operate(self._index)


def describe(table: "TableView[Any]") -> None:
    """Call it before anything asks about the table."""
    table.setProperty(_DESCRIBED, True)


def _spoken(_class_name: str, widget: Any) -> QAccessibleInterface | None:
    if isinstance(widget, _Place):
        return _SpokenPlace(widget)
    return SpokenTable(widget) if widget.property(_DESCRIBED) else None


QAccessible.installFactory(_spoken)
