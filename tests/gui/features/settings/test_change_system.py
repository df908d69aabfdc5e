from tests.support.gui import choose, click, click_cell, dialog, enter, focus, press, texts, words
from woundbook_gui.features.settings.change_system import change_system


def test_the_preview_can_be_edited_and_one_undo_takes_it_back(make_document, qtmodeltester):
    document = make_document("hp", "add Osric hp=24", "hit 12", "add Pip", "hit 40")
    before = document.game
    change_system(document, None, "levels")
    opened = dialog()
    qtmodeltester.check(opened.table.model())
    assert texts(opened.table)[0] == ["Osric", "12 of 24 hp", "12", "Wounded −4, 12 points"]
    assert texts(opened.table)[1][3].startswith("Dead, ")  # the slain keep their damage
    click_cell(opened.table, 0, 2)
    enter("25", focus())
    assert "from 0 to 24" in focus().problem
    enter("3", focus())
    qtmodeltester.check(opened.table.model())
    assert document.game is before
    click(opened, "Change system")
    assert (dialog(), document.game.system, document.game.creatures[0].health.points) == (None, "levels", 3)
    document.undo()
    assert document.game is before


def test_a_step_is_picked_by_name(make_document):
    change_system(make_document("hp", "add Osric hp=24", "hit 2"), None, "save")
    opened = dialog()
    click_cell(opened.table, 0, 2)
    choose("Wounded")
    assert texts(opened.table)[0][2:] == ["Wounded", "Wounded"]


def test_what_does_not_carry_over_is_said(make_document):
    change_system(make_document("save", "add Osric", "track sanity will", "save 15 = 10"), None)
    opened = dialog()
    assert "Further tracks are removed (Osric)." in words(opened)
    assert "Prone: not kept (Osric)." in words(opened)
    press("Down")
    assert "one X wound" in words(opened)


def test_the_journal_tells_what_a_typed_change_lost(make_document):
    document = make_document("save", "add Osric", "track Sanity will", "system hp")
    assert "Further tracks are removed (Osric)." in document.history.journal[-1].text
