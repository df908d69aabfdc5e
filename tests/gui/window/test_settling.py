"""Only what changed is laid out and painted again. These check that nothing stale is left by that."""

import pytest
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

from tests.support.gui import enter, press
from tests.support.heroes import CLERIC, FIGHTER, VETERAN
from woundbook_gui.kit.slices import Slices
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.window.tabs import TABS
from woundbook_rules.systems.registry import SYSTEMS

GAME = (*CLERIC, *FIGHTER, "monster goblin x2", "initiative", "Brenna:")


@pytest.fixture
def steady_cursor(qapp):
    usual = qapp.cursorFlashTime()
    qapp.setCursorFlashTime(0)
    yield
    qapp.setCursorFlashTime(usual)


def settled(qtbot, window):
    """Forecasts too, since they change the cards when they come."""
    qtbot.waitUntil(lambda: not any(work.busy for work in window.findChildren(Slices)), timeout=60_000)
    for _ in range(5):
        qtbot.wait(1)


def steps(window):
    """Changes that show, hide and resize cards, and that touch the order of the fight."""
    blow = "hit 3s" if window.document.game.system != "save" else "save 15 = 8"
    lines = (blow, "effect bless 1m", "Osric:", blow, "effect unconscious", "Brenna:", "effect unconscious", "next")
    for line in (*lines, "remove Goblin 2"):
        enter(line)
        assert not window.toolbar.entry.problem
        yield line
    for _ in range(4):
        press("Ctrl+Z")
        yield "undo"


@pytest.mark.parametrize("system", SYSTEMS)
def test_after_each_change_the_cards_are_as_a_fresh_layout_would_have_them(make_window, qtbot, system):
    window = make_window(system, *GAME)
    page = window.desk.creature.page

    def places():
        return [(widget, widget.geometry()) for widget in page.findChildren(QWidget) if widget.isVisible()]

    for step in steps(window):
        settled(qtbot, window)
        before = places()
        for layout in (*page.findChildren(QLayout), page.layout()):
            layout.invalidate()
        settled(qtbot, window)
        assert places() == before, step


@pytest.mark.parametrize(
    ("system", "tab"), [*((system, "Play") for system in SYSTEMS), *(("wounds", tab.title) for tab in TABS[1:])]
)
def test_after_each_change_the_screen_is_as_a_whole_repaint_would_have_it(
    make_window, qtbot, steady_cursor, system, tab
):
    window = make_window(system, *GAME)

    def on_screen():
        window.files.autosave.wait()
        settled(qtbot, window)
        return QApplication.primaryScreen().grabWindow(window.winId()).toImage()

    pictures = []
    for step in steps(window):
        window.desk.creature.show_tab(tab if tab != "Spells" or window.document.selected.name == "Osric" else "Play")
        pictures.append(on_screen())
        window.update()
        assert on_screen() == pictures[-1], step
    assert any(picture != pictures[0] for picture in pictures)


@pytest.mark.parametrize("tab", ["Play", "Abilities", "Feats"])
def test_a_card_that_was_hidden_for_one_creature_has_room_for_the_next(make_window, qtbot, tab):
    rogue = ("add Pip", "race halfling", *["level rogue"] * 3)
    window = make_window("hp", *CLERIC, *FIGHTER, *rogue, *VETERAN, "monster goblin")
    page = window.desk.creature.show_tab(tab)
    for place in (1, 2, 1, 2, 4, 3, 5, 1, 4, 2, 3):
        press(f"Ctrl+{place}")
        settled(qtbot, window)
        tables = [table for table in page.findChildren(TableView) if table.isVisible()]
        assert [table.accessibleName() for table in tables if table.height() < table.minimumSizeHint().height()] == []


def test_a_page_keeps_its_width_when_it_grows_long_enough_to_scroll(make_window, qtbot):
    window = make_window("wounds", "add Pip hp=60")
    area = window.desk.creature.findChild(QScrollArea)
    card, bar = area.findChild(Card), area.verticalScrollBar()
    settled(qtbot, window)
    width = card.width()
    assert not bar.isEnabled()
    for _ in range(6):
        enter("2s")
    qtbot.waitUntil(bar.isEnabled)
    assert card.width() == width


def test_a_game_opens_with_the_top_of_the_roster_in_sight(make_window, qtbot):
    window = make_window("hp", *CLERIC, *FIGHTER, "monster goblin x30", "Brenna:")
    settled(qtbot, window)
    bar = window.desk.roster.view.verticalScrollBar()
    assert (bar.value(), bar.maximum() > 0) == (0, True)
