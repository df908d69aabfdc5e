import gc

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QToolTip

from tests.support.gui import click, dialog, enter, press, shown, type_text, words
from woundbook_gui.kit.theme import colour
from woundbook_gui.kit.tips import tip_html
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.chart import Area, Chart, ChartBand, ChartLine, Plot
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.dialog import Dialog, Message
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.layouts import STRETCH, FlowLayout, boxed, column
from woundbook_gui.kit.widgets.tile import FigureTile
from woundbook_gui.parts.page import Page
from woundbook_rules.actions.notes import Note
from woundbook_rules.base.dice import Dice
from woundbook_rules.sheet.figure import Figure, Source

pytestmark = pytest.mark.usefixtures("look")
MARKUP = "<b>x</b> & <img src=a>"


@pytest.mark.parametrize("tip", [MARKUP, Figure(1, (Source(MARKUP, 1),))])
def test_tooltips_show_markup_letter_for_letter(tip):
    assert MARKUP in QTextDocumentFragment.fromHtml(tip_html(tip)).toPlainText()


def test_an_ampersand_in_a_button_is_no_shortcut():
    assert Button("Salt &Pepper").shortcut().isEmpty()


def test_a_field_refuses_beside_itself_and_keeps_the_text(qtbot):
    field = Field("Amount", submit=Dice.parse)
    window = shown(qtbot, boxed(column(field, STRETCH)))
    enter(MARKUP, field)
    assert field.text() == MARKUP
    assert f"“{MARKUP}” is not a number" in words(window)
    type_text("7", field)
    assert (field.problem, words(window)) == ("", "")


def test_a_field_stores_once_as_the_focus_leaves_and_is_not_overwritten_while_typed_in(qtbot):
    stored = []
    field = Field("Name", submit=stored.append, on_leave=True)
    window = shown(qtbot, boxed(column(field, Button("Other"))))
    type_text("Pip", field)
    field.show_value("Osric")
    press("Tab", "Tab", "Tab")
    assert (stored, window.focusWidget().text()) == (["Pip"], "Other")


def test_a_choice_keeps_its_value_when_the_options_change():
    choice = Choice("Healer", [("A", 1), ("B", 2)])
    choice.set_value(2)
    choice.set_options([("C", 3), ("A", 1), ("B!", 2)])
    assert (choice.value, choice.currentText()) == (2, "B!")


def test_a_tile_explains_itself_on_focus_and_is_pressed_by_enter(qtbot):
    first, tile = Button("First"), FigureTile("Initiative")
    tile.set("−3", "was +1", "danger", Figure(-3, (Source("Dexterity", 1), Source("Wounded", -4))))
    shown(qtbot, boxed(column(first, tile)))
    first.setFocus()
    press("Tab")
    assert "Wounded" in QToolTip.text()
    assert (tile.accessibleName(), tile.accessibleDescription()) == ("Initiative −3 was +1", "Dexterity +1, Wounded −4")
    with qtbot.waitSignal(tile.clicked):
        press("Return")


def test_chips_wrap_and_work_by_keyboard(qtbot):
    chips = Chips("Conditions", clickable=True)
    chips.set([Chip("Bleeding"), Chip("Prone")])
    assert chips.heightForWidth(80) > 2 * chips.heightForWidth(800) - 1
    shown(qtbot, chips).setFocus()
    with qtbot.waitSignal(chips.clicked) as clicked:
        press("Right", "Return")
    assert clicked.args[0].text == "Prone"


def test_a_flow_layout_wraps_and_skips_what_is_hidden(qtbot):
    buttons = [Button("A long label") for _ in range(3)]
    box = shown(qtbot, boxed(FlowLayout(*buttons)))
    width, height = buttons[0].sizeHint().toTuple()
    assert box.heightForWidth(width + 4) > 3 * height
    buttons[1].hide()
    assert box.heightForWidth(3 * width) == height


def test_a_card_gives_wrapping_contents_their_height(qtbot):
    buttons = [Button("A long label") for _ in range(6)]
    last = Button("Last")
    card = shown(qtbot, Card("Title", FlowLayout(*buttons), last))
    card.resize(180, 600)
    qtbot.wait(1)
    assert buttons[-1].geometry().bottom() < last.y() < buttons[-1].geometry().bottom() + 20


def test_a_refusal_from_a_dialogs_button_shows_in_its_footer():
    box = Dialog(None, "Damage")
    box.add_button("Apply", lambda: Dice.parse("x"), primary=True)
    box.open()
    click(dialog(), "Apply")
    assert "is not a number" in box.note.text()


def test_a_hidden_page_catches_up_when_shown(qtbot, make_document):
    seen = []

    class Watcher(Page):
        def refresh(self, being):
            seen.append(being.name)

    document = make_document("hp", "add Pip")
    page = Watcher(document)
    page.resize(100, 100)
    document.perform(Note("one"))
    document.perform(Note("two"))
    assert seen == []
    shown(qtbot, page)
    document.undo()
    assert seen == ["Pip", "Pip"]


@pytest.mark.parametrize("points", [[(0, 5), (1, 5), (2, 0)], [(0, 5), (2, 5)]])
def test_a_chart_draws_its_line(qtbot, points):
    chart = shown(qtbot, Chart("Course"))
    bands, areas = [ChartBand(0, 10, "green", "Barely")], [Area([(1, 0, 1), (2, 0, 2)])]
    chart.set(Plot([ChartLine(points, "blue", step=True, label="Pip")], bands, areas, [(0, "now")], levels=[0]))
    picture = chart.grab().toImage()
    assert colour("blue") in [picture.pixelColor(picture.width() // 2, y) for y in range(picture.height())]


def test_an_open_dialog_without_a_parent_outlives_a_garbage_collection():
    Message(None, "Still here", "").open()
    gc.collect()
    assert dialog().windowTitle() == "Still here"
