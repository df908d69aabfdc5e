"""The Play tab alone, from an action to its last pixel, for a hurt level-20 character under five effects."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.gui import shown
from woundbook_gui.features.play.page import PlayPage
from woundbook_gui.kit.widgets.layouts import scrolling
from woundbook_rules.actions.damage import Hit
from woundbook_rules.actions.editing import Rebuild
from woundbook_rules.actions.effects import StartEffect
from woundbook_rules.base.dice import Dice
from woundbook_rules.engine.blow import Blow
from woundbook_rules.model.build import Build, Gear, Level


@pytest.mark.parametrize("system", ["levels", "wounds", "save", "hp"])
def test_a_hit_or_its_undoing(benchmark, make_document, qtbot, system):
    document = make_document(system, "add Osric heal=9", "add Brenna")
    brenna = document.game.selected
    gear = (Gear("Greatsword", 1, place="equipped", hand="both"), Gear("Longbow", 2), Gear("Dagger", 3))
    document.submit(Rebuild(brenna, Build(race="Human", levels=(Level("Barbarian"),) * 20, gear=gear)))
    for effect in ("Bless", "Haste", "Bull's strength", "Bear's endurance", "Heroism"):
        document.submit(StartEffect(brenna, effect))
    faces = (1,) if system == "save" else ()
    hit = Hit(brenna, Dice.flat(20 if faces else 6), Blow("S"))
    document.submit(hit, faces)
    area = scrolling(PlayPage(document))
    area.resize(860, 600)
    shown(qtbot, area)

    def step():
        if document.history.undone:
            document.submit(hit, faces)
        else:
            document.undo()
        for _ in range(3):  # a change of layout takes more than one pass to reach the screen
            QApplication.processEvents()

    document.submit(hit, faces)
    benchmark.pedantic(step, rounds=100, warmup_rounds=4)
