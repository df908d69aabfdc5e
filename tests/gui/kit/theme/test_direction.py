from PySide6.QtGui import QTextLayout

from woundbook_gui.kit.theme.direction import left_to_right

NAME = "שרה בת אברהם"


def test_a_sentence_that_begins_with_a_hebrew_name_reads_from_the_left(look):
    text = left_to_right(f"{NAME}: −1 of 9 hp")
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [
        line.cursorToX(text.index(part) + inside)[0] for part, inside in (("בת", 1), ("−", 0), ("1", 0), ("hp", 1))
    ]
    assert places == sorted(places)
    assert NAME in text


def test_text_in_one_direction_is_left_alone():
    assert [left_to_right(text) for text in (f"{NAME}, 3", "Pip −1")] == [f"{NAME}, 3", "Pip −1"]
