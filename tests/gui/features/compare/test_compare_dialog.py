import pytest

from tests.support.gui import click, dialog, enter, press, type_text
from woundbook_gui.features.compare.dialog import compare_systems


@pytest.fixture
def compare(make_document):
    def make(*lines):
        compare_systems(make_document("levels", *lines), None)
        return dialog()

    return make


def read(qtbot, opened):
    qtbot.waitUntil(lambda: not opened.slices.busy, timeout=120_000)
    opened.grab()
    return opened.chart.accessibleDescription()


def test_typed_damage_is_compared_under_all_four(qtbot, compare):
    opened = compare("add Brenna con=14 hp=20")
    enter("5")
    said = read(qtbot, opened)
    assert "Damage Levels: hindered 2, drops 8, dies 10." in said
    assert "Hit Points: hindered 4, drops 5, dies 6." in said
    press("Tab", "Right", "Right")
    assert "Damage Levels: after 2 hits, 100% hindered." in read(qtbot, opened)


def test_an_attack_of_the_game_can_be_picked(qtbot, compare):
    opened = compare("add Brenna", "foe Ogre x2 attack=+8/2d8+7b")
    press("Shift+Tab", "End")
    assert (opened.attack.currentText().split(":")[0], opened.damage.text()) == ("Ogre", "2d8+7 B")


def test_an_empty_game_can_compare(qtbot, compare):
    assert "Wounds" in read(qtbot, compare())


def test_nonsense_is_refused_and_leaves_no_stale_chart(qtbot, compare):
    opened = compare("add Brenna")
    read(qtbot, opened)
    enter("lots")
    assert "An amount is missing" in opened.damage.problem
    assert not opened.chart.rows


def test_long_work_shows_progress_and_can_be_stopped(qtbot, compare):
    opened = compare("rule massive-damage off", "add Dragon hp=3000 con=200")
    type_text("20d6")
    qtbot.waitUntil(opened.progress.isVisible)
    assert opened.chart.rows
    click(opened, "Stop")
    assert not opened.slices.busy
    assert opened.note.text().startswith("Stopped")
