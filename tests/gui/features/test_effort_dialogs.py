"""The ways to click what `sleep interrupted`, `check str resist` and `hit 4 fire x` type."""

import pytest
from PySide6.QtWidgets import QComboBox

from tests.support.gui import click, dialog, named, press, roll, type_text
from woundbook_gui.features.clock.interrupted_night import InterruptedNightDialog
from woundbook_gui.features.play.check import CheckDialog
from woundbook_gui.features.play.harm import SpecialDamageDialog
from woundbook_rules.engine.being import beings


def opened(kind, document):
    kind(document, document.selected).open()
    return dialog(kind)


def damage(document):
    return [being.system.damage(being) for being in beings(document.game)]


def test_a_night_is_interrupted_for_those_ticked(make_document):
    document = make_document("hp", "add Ada level=4", "hit 6", "add Bo level=4", "hit 6")
    night = opened(InterruptedNightDialog, document)
    click(night, "Bo")
    click(night, "Sleep")
    assert damage(document) == [6, 2]


@pytest.mark.parametrize(("resisting", "points"), [(False, 23), (True, 22)])
def test_a_strength_check_can_be_made_to_resist(make_document, resisting, points):
    document = make_document("levels", "add Ada", "hit 22")
    check = opened(CheckDialog, document)
    if resisting:
        click(check, "Made to resist something")
    click(check, "Roll")
    roll("10")
    assert damage(document) == [points]


def test_energy_that_is_not_magical_leaves_an_x(make_document):
    document = make_document("wounds", "add Ada")
    harm = opened(SpecialDamageDialog, document)
    type_text("4", harm.amount)
    kind = named(harm, "Kind", QComboBox)
    kind.setFocus()
    press(*["Down"] * kind.findText("Fire, not magical"))
    click(harm, "Deal damage")
    assert list(map(str, document.selected.health.wounds)) == ["4X"]
