from tests.support.gui import click, dialog, enter, named, type_text
from woundbook_gui.features.play.effect_dialogs import OwnEffectDialog

KRUSK = ("add Krusk str=14 dex=14", "race human", "level barbarian")


def made_up(window, *lines):
    OwnEffectDialog(window.document, window.document.selected).open()
    type_text("Frenzy", named(box := dialog(), "Name"))
    box.editor.setFocus()
    for line in lines:
        enter(line)
    return box


def test_a_made_up_effect_takes_any_rules(make_window):
    window = make_window("hp", *KRUSK, "use rage")
    box = made_up(window, "+4 Str, −2 Dex", "+2 to rage uses", "+1d6 damage when charging", "+2 Str while raging")
    click(box, "Add")
    assert dialog() is None, box.note.text()
    sheet = window.document.selected.sheet
    assert (sheet.score("str"), sheet.score("dex"), sheet.figure("uses:Rage").total) == (14 + 4 + 4 + 2, 12, 3)


def test_its_dc_and_its_own_length_are_kept(make_window):
    window = make_window("hp", *KRUSK)
    box = made_up(window, "lasts 3 rounds", "every 1 round: Fortitude negates; damage 1d6")
    type_text("17", box.dc)
    click(box, "Add")
    (effect,) = window.document.selected.creature.status.effects
    assert (effect.dc, effect.ends_at - window.document.game.seconds) == (17, 18)


def test_a_bad_line_is_refused_with_its_cause(make_window):
    box = made_up(make_window("hp", *KRUSK), "+1 to juggling")
    click(box, "Add")
    assert (dialog(), box.note.text().startswith("“+1 to juggling”: “juggling” is not")) == (box, True)
