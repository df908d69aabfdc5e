import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from tests.support.heroes import SORCERER, VETERAN
from woundbook_gui.kit.widgets.table import TableView

TABS = ["Abilities", "Skills", "Feats", "Gear", "Spells", "Notes"]


@pytest.mark.parametrize("title", TABS)
def test_it_fits_a_small_screen_and_all_is_named(tab, title):
    page = tab(title, *SORCERER, *VETERAN)
    page.window().resize(1280, 680)
    QApplication.processEvents()
    area = next(area for area in page.window().findChildren(QScrollArea) if area.isAncestorOf(page))
    assert area.horizontalScrollBar().maximum() == 0
    for control in page.findChildren(QWidget):
        if control.isVisible() and control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
            assert control.accessibleName() or (isinstance(control, QAbstractButton) and control.text()), control


@pytest.mark.parametrize("title", TABS[:-1])
def test_its_models_follow_a_change_of_creature(tab, title, qtmodeltester):
    page = tab(title, *VETERAN, *SORCERER, "gain dagger", "learn sleep")
    for table in page.findChildren(TableView):
        if len(table.keyed.rows) < 60:
            qtmodeltester.check(table.keyed)
    before = [list(table.keyed.cells) for table in page.findChildren(TableView)]
    for creature in page.document.game.creatures:
        page.document.select(creature.id)
    assert [table.keyed.cells for table in page.findChildren(TableView)] == before


def test_cards_stack_when_the_page_is_narrow(tab):
    page = tab("Abilities", *SORCERER)
    assert page.figures.y() == page.scores.y()
    page.window().resize(1000, 680)
    for _ in range(3):
        QApplication.processEvents()
    assert page.figures.y() > page.scores.geometry().bottom()


def test_skills_do_not_scroll_sideways_in_a_narrow_window(tab):
    page = tab("Skills", *SORCERER, "ranks Knowledge (architecture and engineering) 1")
    page.window().resize(820, 480)
    for _ in range(3):
        QApplication.processEvents()
    assert page.skills.ranks.table.horizontalScrollBar().maximum() == 0
    area = next(area for area in page.window().findChildren(QScrollArea) if area.isAncestorOf(page))
    assert area.horizontalScrollBar().maximum() == 0
