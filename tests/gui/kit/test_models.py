from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPersistentModelIndex, Qt

from woundbook_gui.kit.models import Cell, Column, KeyedModel

COLUMNS = [
    Column("Key", lambda row: str(row[0]), edit=lambda row, text: None),
    Column("Value", lambda row: Cell(str(row[1]), checked=row[1] > 0, tip="<b>"), "check"),
]
ROWS = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 2)), max_size=8)


def model_of(rows):
    model = KeyedModel(COLUMNS, lambda row: row[0])
    model.set_rows(rows)
    return model


def test_any_change_of_rows_is_announced_soundly(look, qtmodeltester):
    model = model_of([(1, 1), (2, 0)])
    qtmodeltester.check(model)

    @given(ROWS)
    def change(rows):
        model.set_rows(rows)
        assert [(model.index(at, 0).data(), model.index(at, 1).data()) for at in range(model.rowCount())] == [
            (str(key), str(value)) for key, value in rows
        ]

    change()


def test_an_index_follows_its_row(look):
    model = model_of([(1, 0), (2, 0), (3, 0)])
    held = QPersistentModelIndex(model.index(1, 1))
    model.set_rows([(9, 0), (3, 0), (8, 0), (2, 5)])
    assert (held.row(), held.data()) == (3, "5")
    assert held.data(Qt.ItemDataRole.AccessibleTextRole) == "Value: 5"


def test_the_same_rows_announce_nothing(look, qtbot):
    model = model_of([(1, 0)])
    with qtbot.assertNotEmitted(model.updated), qtbot.assertNotEmitted(model.dataChanged):
        model.set_rows([(1, 0)])


def test_a_scattered_change_is_one_reset(look, qtbot):
    model = model_of([(key, 0) for key in range(200)])
    with qtbot.waitSignal(model.modelReset), qtbot.assertNotEmitted(model.rowsRemoved):
        model.set_rows([(key, 0) for key in range(0, 200, 2)])
    assert model.position(198) == 99


def test_a_late_cell_is_worked_out_when_first_seen_and_follows_its_row():
    asked = []
    model = KeyedModel([Column("Late", lambda row: asked.append(row) or row.upper(), late=True)], str)
    model.set_rows("abc")
    assert asked == []
    assert model.index(1, 0).data() == "B"
    model.set_rows("bc")
    assert [model.index(at, 0).data() for at in range(2)] == ["B", "C"]
    assert asked == ["b", "c"]
