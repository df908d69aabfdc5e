import pytest

from tests.support.gui import click, dialog, press
from woundbook_gui.parts.manual.dialog import HelpDialog


@pytest.mark.parametrize(
    ("chords", "page"),
    [((), "play-tab"), (("Ctrl+PgDown",), "sheet"), (("Ctrl+E",), "time-and-rest"), (("Ctrl+Shift+I",), "fights")],
)
def test_f1_opens_the_page_for_what_is_on_screen(make_window, chords, page):
    make_window("hp", "add Pip")
    press(*chords)
    dialog()
    press("F1")
    assert dialog(HelpDialog).page == page


@pytest.mark.parametrize(("harm", "page"), [("3s", "wounds"), ("12s", "hit-points")])
def test_a_state_leads_to_its_rule(make_window, harm, page):
    click(make_window("wounds", "add Pip", harm).desk.creature.page.panel, "Rule")
    assert dialog(HelpDialog).page == page


def test_a_save_leads_to_its_rule_and_is_still_waiting_afterwards(make_window):
    click(make_window("save", "add Pip").desk.creature.page.panel, "Roll save")
    prompt = dialog()
    click(prompt, "Rule")
    assert dialog(HelpDialog).page == "damage-save"
    press("Escape")
    assert dialog() is prompt
