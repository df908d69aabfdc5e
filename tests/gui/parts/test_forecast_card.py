import pytest
from PySide6.QtCore import QTimer

from tests.support.gui import shown, words
from tests.support.play import EVERY_SYSTEM
from woundbook_gui.kit.widgets.layouts import boxed, column
from woundbook_gui.parts.forecast.card import ForecastCard, ForecastLine
from woundbook_gui.parts.forecast.forecaster import Forecaster
from woundbook_rules.entry.parser import parse
from woundbook_rules.forecast import outlook


class Screen:
    def __init__(self, qtbot, document):
        self.qtbot, self.document = qtbot, document
        self.line, self.card = ForecastLine(document), ForecastCard(document)
        self.page = shown(qtbot, boxed(column(self.line, self.card)))
        self.slices = Forecaster.of(document).slices

    def do(self, line):
        command = parse(line, self.document.game)
        self.document.submit(command.action, command.faces, warn=False)

    def settle(self):
        self.qtbot.waitUntil(lambda: not self.slices.busy, timeout=120_000)
        self.page.grab()
        return self


@pytest.fixture
def screen(qtbot, make_document):
    return lambda *lines: Screen(qtbot, make_document(*lines)).settle()


def test_bleeding_is_told_and_charted(screen):
    seen = screen("wounds", "add Osric hp=21", "3p", "2p", "6b")
    assert seen.line.text() == "Untreated, dying at 09:30"
    assert "Survives the night\n0%" in words(seen.card)
    assert list(dict.fromkeys(y for _, y in seen.card.chart.plot.lines[0].points)) == [10, 6, 2, -2]
    assert seen.card.chart.accessibleDescription() == "Hit points from 10 now to −2 by 09:30"


def test_the_card_comes_with_the_wound_and_the_work_waits_for_the_paint(screen):
    seen = screen("levels", "add Brenna con=14")
    assert not seen.card.isVisible()
    seen.do("hit 15")
    assert (seen.card.isVisible(), seen.line.text(), seen.slices.busy) == (True, "", True)
    assert seen.settle().line.text() == "Unhurt after 4 days of bed rest"
    assert not any(timer.isActive() for timer in seen.document.findChildren(QTimer))
    seen.do("heal 15")
    assert (seen.card.isVisible(), seen.line.text(), seen.slices.busy) == (False, "", False)


def test_undo_is_answered_from_memory(screen):
    seen = screen("hp", "add Pip", "hit 11")
    seen.do("round = 50")
    assert seen.settle().line.text() == "57% to stabilize unaided"
    seen.document.undo()
    assert (seen.line.text(), seen.slices.busy) == ("61% to stabilize unaided", False)


def test_one_creature_is_never_shown_the_forecast_of_another(screen):
    seen = screen("hp", "add Osric", "hit 2", "add Pip", "hit 11")
    seen.document.select(1)
    assert "Pip" not in words(seen.page)
    assert "Osric gets no worse" in words(seen.settle().page)


def test_out_of_sight_nothing_is_worked_out(screen):
    seen = screen("hp", "add Pip", "hit 2")
    seen.page.hide()
    seen.do("hit 2")
    assert not seen.slices.busy
    seen.page.show()
    assert seen.settle().line.text() == "Unhurt after 2 days of bed rest"


def test_sampled_figures_say_so(screen, monkeypatch):
    monkeypatch.setattr(outlook, "BUDGET", 100)
    assert "sampled runs" in words(screen("hp", "add Pip", "hit 11").card)


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_the_dying_have_a_chart_under_every_system(screen, system):
    seen = screen("hp", 'add "<b>x</b>"', "hit 12", f"system {system}")
    assert seen.card.chart.plot.lines
    assert "<b>x</b>" in seen.card.story.text()
