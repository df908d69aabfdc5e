"""The screens and pages of declared systems."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.declared import GRIT
from tests.support.gui import choose, click, dialog, enter, named, roll, type_text, words
from tests.support.play import Play
from tests.support.printing import pages_of
from woundbook_gui.features.homebrew.commands import new_homebrew
from woundbook_gui.features.homebrew.editor import EntryDialog
from woundbook_gui.features.homebrew.systems import SystemEditor
from woundbook_gui.features.settings.dialog import RulesDialog
from woundbook_rules.base.record import replace
from woundbook_rules.model.definitions import DamageSystem
from woundbook_rules.model.homebrew import Homebrew

ADA = "add Ada level=3 hp=20 con=12 fort=3"


def gauge(window):
    rows = window.desk.creature.page.panel.gauge.rows
    return [(name.text(), figure.text()) for name, _, figure in rows if name.isVisible()]


def test_a_critical_hit_typed_in_the_panel_shows_in_its_gauge(make_window):
    window = make_window("vitality", ADA)
    enter("4 crit", window.desk.creature.page.panel.entry.amount)
    roll(19)
    assert gauge(window) == [("Vitality", "20 of 20"), ("Wound points", "8 of 12")]
    enter("system injury", window.toolbar.entry)
    QApplication.processEvents()
    assert [name for name, _ in gauge(window)] == ["Hits", "Nonlethal hits"]


def test_the_rules_dialog_keeps_them_behind_one_link(make_window):
    window = make_window("hp", ADA)
    RulesDialog(window.document, window).open()
    rules = dialog(RulesDialog)
    click(rules, "Other systems…")
    choose("Injury")
    assert named(rules, "Injury").isChecked()
    click(rules, "Apply")
    assert window.document.game.system == "injury"


def test_one_is_written_with_a_live_preview_and_then_played(make_window, qtbot):
    window = make_window("hp", ADA)
    new_homebrew(window.document, window, DamageSystem, "Luck")
    form = dialog(EntryDialog)
    editor = form.findChild(SystemEditor)
    type_text("pool Luck: 30", editor.lines.box)
    qtbot.waitUntil(lambda: "on damage: lose amount luck" in words(editor))
    click(form, "Save")
    assert window.document.game.homebrew.systems == ()
    editor.lines.box.setText("pool Luck: 30\non damage: lose amount luck")
    qtbot.waitUntil(lambda: "hit 5 crit: Luck 16 of 30" in words(editor))
    click(form, "Save")
    assert dialog() is None
    enter("system luck", window.toolbar.entry)
    enter("hit 4", window.toolbar.entry)
    assert gauge(window) == [("Luck", "26 of 30")]


@pytest.mark.parametrize(
    ("system", "block", "rule"),
    [
        ("vitality", "Maximum 12", "straight to wound points"),
        ("injury", "Nonlethal hits", "DC 15 + a fifth of the damage"),
        ("grit", "Maximum 10", "Fortitude save to hold on"),
    ],
)
def test_each_prints_its_block_its_blank_sheet_and_its_reference(qapp, system, block, rule):
    play = Play("hp", ADA)
    play.history.game = replace(play.game, homebrew=Homebrew(systems=(GRIT,)))
    play(f"system {system}")
    assert block in pages_of(play)[0]
    assert "A day in bed" in pages_of(play, kinds=("blank",))[0]
    (reference,) = pages_of(play, kinds=("reference",))
    assert rule in reference


def test_the_printed_attacks_have_the_system_s_critical_hits(qapp):
    page = pages_of(Play("vitality", ADA, "gain greataxe"))[0]
    assert "1d12 S 19–20" in page
    assert "×3 " not in page.partition("Greataxe")[2]
