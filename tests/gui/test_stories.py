"""The main job under each system, by keys and clicks: be hurt, be helped, rest a week, and find it all next time."""

import pytest

from tests.support.gui import activate, click, dialog, enter, press, roll, shown, type_text
from woundbook_gui.features.rest.dialog import HealingDialog
from woundbook_gui.window.application import open_window
from woundbook_rules.base.clock import DAY
from woundbook_rules.systems.registry import SYSTEMS


@pytest.fixture
def begin(look, qtbot, monkeypatch):
    """From the first launch to a 3rd-level cleric with 21 hit points and Constitution 12."""
    monkeypatch.setattr("woundbook_gui.window.application.install_error_hook", lambda window: None)

    def first_launch(system):
        window = shown(qtbot, open_window(None))
        window.resize(1366, 768)
        click(window.welcome.system, SYSTEMS[system].name)
        window.welcome.form.setFocus()
        for figure in ("Osric", "3", "21"):
            type_text(figure)
            press("Tab")
        enter("12")
        return window

    return first_launch


def hurt(window, *amounts):
    activate(window)
    press("Ctrl+D")
    for amount in amounts:
        enter(amount)


def state(window):
    being = window.document.selected
    return being.system.headline(being)


def rest_a_week(window, *, care=False):
    began = window.document.game.seconds
    activate(window)
    click(window, "Rest and heal…")
    healing = dialog(HealingDialog)
    healing.bar.length.setFocus()
    press("Home", *["Down"] * healing.bar.length.findText("7 days"))
    if care:
        healing.bar.healer.who.setFocus()
        press("End")
        type_text("+14")
        click(healing, "Roll the rest for me")
    click(healing, "Apply 7 days")
    assert window.document.game.seconds == began + 7 * DAY


def assert_all_there_next_week(qtbot, window):
    history = window.document.history
    window.close()
    again = shown(qtbot, open_window(None)).document.history
    assert (again.game, again.journal) == (history.game, history.journal)


def test_the_cleric_of_wounds_bruises_and_blood(begin, qtbot):
    window = begin("wounds")
    hurt(window, "3p", "2p", "6b")
    assert state(window) == "10 of 21 hp"
    click(window, "+30 min")
    assert list(map(str, window.document.selected.health.wounds)) == ["5P", "4P", "6B"]
    click(window, "Treat all")
    roll(15, 14, 16)
    rest_a_week(window)
    assert state(window) == "21 of 21 hp"
    activate(window)
    press("Ctrl+Z")
    assert (state(window), window.document.game.seconds) == ("6 of 21 hp", 33 * 60)
    assert_all_there_next_week(qtbot, window)


def test_damage_levels(begin, qtbot):
    window = begin("levels")
    hurt(window, "12", "15")
    assert state(window) == "Seriously wounded, 27 points"
    rest_a_week(window)
    assert state(window) == "Seriously wounded, 27 points"
    rest_a_week(window, care=True)
    assert state(window) == "Unhurt"
    assert_all_there_next_week(qtbot, window)


def test_the_damage_save(begin, qtbot):
    window = begin("save")
    hurt(window, "10")
    roll(5)
    assert state(window) == "Wounded, dazed, prone"
    click(window, "Clear head")
    click(window, "Stand up")
    assert state(window) == "Wounded"
    rest_a_week(window)
    assert state(window) == "Unhurt"
    assert_all_there_next_week(qtbot, window)


def test_hit_points(begin, qtbot):
    window = begin("hp")
    hurt(window, "21")
    assert state(window) == "0 of 21 hp, disabled"
    rest_a_week(window)
    assert state(window) == "21 of 21 hp"
    assert_all_there_next_week(qtbot, window)
