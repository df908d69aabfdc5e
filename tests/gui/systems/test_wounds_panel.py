from PySide6.QtWidgets import QAbstractButton

from tests.support.gui import (
    activate,
    choose,
    click,
    click_cell,
    dialog,
    enter,
    focus,
    press,
    roll,
    texts,
    type_text,
    words,
)

OSRIC = "add Osric hp=21 level=3 con=12 heal=9"


def column(page, at):
    return [row[at] for row in texts(page.panel.wounds)]


def test_the_cleric_bleeds_for_half_an_hour_and_is_bandaged(play_tab, qtmodeltester):
    page = play_tab("wounds", OSRIC)
    press("Ctrl+D")
    type_text("3p")
    press("Tab")
    enter("Goblin, short sword")
    enter("2p")
    enter("6")
    dialog()
    press("B")
    assert texts(page.panel.wounds) == [
        ["3P", "Goblin, short sword", "Bleeding", "+2 in 30 min", "Bandage · DC 13"],
        ["2P", "", "Bleeding", "+2 in 30 min", "Bandage · DC 12"],
        ["6B", "", "Untreated", "Fortitude DC 21 tomorrow 08:00, or −1 Cha", "Treat · DC 16"],
    ]
    assert page.panel.state.text() == "10"

    click(page.window(), "+30 min")
    assert (column(page, 0), page.panel.state.text()) == (["5P", "4P", "6B"], "6")

    click_cell(page.panel.wounds, 0, 4)
    roll(6)
    click(page, "Treat all")
    roll(5, 7)
    assert column(page, 2) == ["Bandaged", "Bandaged", "Treated"]
    assert page.document.game.seconds == 33 * 60
    assert not page.panel.aid.isVisible()
    qtmodeltester.check(page.panel.wounds.model())


def test_a_wound_is_taken_and_bandaged_by_keyboard_alone(play_tab):
    page = play_tab("wounds", OSRIC)
    press("Ctrl+D")
    enter("3p")
    press("Shift+Tab")
    assert focus() is page.panel.wounds
    press("End", "Return")
    roll(4)
    assert column(page, 2) == ["Bandaged"]


def test_healing_shows_each_share_and_the_loss_first(play_tab):
    page = play_tab("wounds", OSRIC, "5p", "1p", "6b")
    press("Ctrl+H")
    type_text("7")
    assert column(page, 3) == [
        "Healing: gets 3, leaving 2P",
        "Healing: gets 3 and closes; 2 lost",
        "Healing: gets 3, leaving 3B",
    ]
    assert column(page, 0) == ["5P", "1P", "6B"]
    press("Return")
    assert (column(page, 0), column(page, 2)) == (["2P", "3B"], ["Closed by magic"] * 2)


def test_rolled_healing_shows_its_shares_after_the_roll(play_tab):
    page = play_tab("wounds", OSRIC, "5p", "1p")
    press("Ctrl+H")
    enter("1d8+3")
    roll(3)
    shares = dialog()
    assert [row[2] for row in texts(shares.shares)] == ["gets 3, leaving 2P", "gets 3 and closes; 2 lost"]
    assert "6 rolled heals 4" in words(shares)
    assert column(page, 0) == ["5P", "1P"]
    press("Return")
    assert (column(page, 0), page.panel.entry.amount.text()) == (["2P"], "")


def test_wounds_are_edited_in_place(play_tab):
    page = play_tab("wounds", OSRIC, "5p", "6b")
    table = page.panel.wounds
    click_cell(table, 0, 0)
    enter("4q")
    assert "such as 5P" in focus().problem
    enter("4 s", focus())
    press("Right")
    enter("<b>x</b> & y")
    press("Right", "Return")
    choose("Treated")
    assert texts(table)[0][:3] == ["4S", "<b>x</b> & y", "Bandaged"]
    activate(page)
    click_cell(table, 1, 3)
    press("Delete")
    assert column(page, 0) == ["4S"]


def test_force_offers_a_bruise_only_under_that_rule(play_tab):
    page = play_tab("wounds", OSRIC)
    enter("4 force", page.panel.entry.amount)
    assert column(page, 0) == ["4M"]

    page = play_tab("wounds", "rule wounds.force-bludgeons on", OSRIC)
    enter("4 force", page.panel.entry.amount)
    offered = {button.text()[0] for button in dialog().findChildren(QAbstractButton) if "·" in button.text()}
    assert offered == {"B", "M"}
    press("B")
    enter("2 force m", page.panel.entry.amount)
    assert column(page, 0) == ["4B", "2M"]


def test_with_forty_wounds_the_newest_and_the_amount_field_are_in_sight(play_tab):
    page = play_tab("wounds", "add Troll hp=200", *["2b"] * 39)
    table, field = page.panel.wounds, page.panel.entry.amount
    enter("3s", field)
    focus()
    assert table.viewport().rect().contains(table.visualRect(table.model().index(39, 0)).center())
    assert field.visibleRegion().boundingRect() == field.rect()
