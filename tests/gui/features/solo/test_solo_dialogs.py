from tests.support.gui import click, dialog, enter, press, roll, type_text, words
from woundbook_gui.features.solo.alone import open_passer_by, run_on
from woundbook_gui.features.solo.dice_tray import open_dice_tray
from woundbook_gui.features.solo.oracle import open_oracle


def test_the_tray_throws_a_handful_into_the_journal(make_document):
    document = make_document()
    document.die = lambda sides: sides - 1
    open_dice_tray(document, None)
    tray = dialog()
    for name in ("d6", "d6", "d4"):
        click(tray, name)
    press("Return")
    assert tray.total.text() == "13"
    assert document.history.journal[-1].text == "Roll: 2d6+1d4 gives 5 + 5 + 3 = 13."
    enter("100d6-1")
    assert tray.total.text() == "499"
    tray.grab()
    enter("2x6")
    assert "not a number or dice" in tray.dice.problem
    assert len(document.history.journal) == 2


def test_the_oracle_takes_odds_from_the_arrows_and_your_own_die(make_document):
    document = make_document()
    open_oracle(document, None)
    oracle = dialog()
    type_text("Is it locked?")
    press("Up", "Tab", "Tab")
    enter("6")
    oracle.grab()
    assert oracle.answer.text() == "Yes, but…"
    assert document.history.journal[-1].text == "Is it locked? The oracle says: Yes, but…"
    document.die = lambda sides: 1
    enter("Is anyone home?")
    assert oracle.answer.text() == "No, and…"


def test_a_passer_by_rolls_with_the_typed_bonus(make_document):
    document = make_document("levels", "add Pip", "hit 26")
    open_passer_by(document, None)
    type_text("+4")
    assert "1d20+4 against DC 15" in words(dialog())
    press("Return")
    roll(11)
    assert "stable" in document.selected.conditions


def test_a_passer_by_with_nothing_to_do_says_so(make_document):
    open_passer_by(make_document("levels", "add Pip"), None)
    dialog()
    press("Return")
    assert "needs no first aid" in words(dialog())


def test_running_on_asks_for_each_roll_until_the_change(make_document):
    document = make_document("hp", "add Pip", "hit 12", "stabilize +20 = 10")
    run_on(document, None)
    roll(80, 4)
    assert (document.game.seconds, document.selected.awake) == (7200, True)
