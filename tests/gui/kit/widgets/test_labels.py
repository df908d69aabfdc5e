from PySide6.QtWidgets import QLabel

from tests.support.gui import shown
from woundbook_gui.kit.theme import metrics
from woundbook_gui.kit.widgets.labels import ElidedLabel, Paragraph

WORDS = "A night heals three points, and a day of bed rest heals six, unless the patient is moved."


def test_a_paragraph_is_as_tall_as_qt_would_wrap_it(qtbot, look):
    for text in (WORDS, "One\n\nThree", "Short"):
        ours, plain = Paragraph(text), QLabel(text, wordWrap=True)
        for width in (120, 260, 900):
            assert ours.heightForWidth(width) == plain.heightForWidth(width)


def test_a_word_too_long_for_a_paragraph_is_broken(qtbot, look):
    path = Paragraph("x" * 200)
    assert path.minimumSizeHint().width() < 100
    assert path.heightForWidth(200) > 4 * metrics().height()


def test_a_line_that_is_cut_short_has_the_whole_in_its_tooltip(qtbot, look):
    label = shown(qtbot, ElidedLabel(WORDS))
    label.resize(80, 20)
    qtbot.waitUntil(lambda: WORDS in label.toolTip())
    label.resize(label.sizeHint())
    qtbot.waitUntil(lambda: not label.toolTip())
