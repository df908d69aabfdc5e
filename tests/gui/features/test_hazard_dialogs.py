from tests.support.gui import click, click_cell, dialog, enter, press, roll, texts, type_text
from woundbook_gui.features.fight.triage import TriageDialog
from woundbook_gui.features.hazards.exposure import HazardDialog
from woundbook_gui.features.hazards.save_or_else import SaveOrElseDialog
from woundbook_gui.features.hazards.tending import TendDialog
from woundbook_gui.parts.readings import next_of
from woundbook_rules.engine.being import beings


def opened(window, command, kind):
    window.document.run(command, window)
    return dialog(kind)


def effects(window):
    return [[effect.name for effect in one.status.effects] for one in window.document.game.creatures]


def test_a_fall_asks_how_far_and_how(make_window):
    window = make_window("hp", "add Ada hp=30")
    form = opened(window, "harm.hazard", HazardDialog)
    enter("fall")
    type_text("40")
    click(form, "Into water")
    click(form, "Expose")
    roll("5")
    (ada,) = beings(window.document.game)
    assert (ada.system.damage(ada), ada.nonlethal_points) == (0, 5)


def test_weather_goes_to_those_ticked(make_window):
    window = make_window("hp", "add Ada", "add Bo", "add Cy")
    form = opened(window, "harm.hazard", HazardDialog)
    type_text("severe heat")
    click_cell(form.victims.table, 0, 0)
    click(form, "Expose")
    assert effects(window) == [["Severe heat"], [], ["Severe heat"]]


def test_everyone_saves_or_takes_the_steps(make_window):
    window = make_window("hp", "add Ada", "add Bo")
    form = opened(window, "harm.save-or-else", SaveOrElseDialog)
    press("Tab")
    type_text("15")
    type_text("apply Shaken for 1 minute", form.steps.box)
    click(form, "Roll the saves")
    roll("3", "18")
    assert effects(window) == [["Shaken"], []]


def test_the_next_save_is_told_at_its_own_dc(make_document):
    being = make_document("hp", "add Ada", "effect cold weather", "wait 1h = 20").selected
    assert next_of(being.body, being.creature.status.effects[0]).save == "DC 16 save"


def test_a_healer_is_put_in_charge(make_window):
    window = make_window("hp", "add Ada", "effect shakes")
    click(opened(window, "harm.tend", TendDialog), "Tend")
    assert effects(window) == [["Shakes", "Tended"]]


def test_triage_lists_the_burning_and_the_sick(make_window):
    window = make_window("hp", "add Ada", "effect shakes", "add Bo hp=20", "effect on fire = 1")
    triage = opened(window, "fight.triage", TriageDialog)
    assert [row[1] for row in texts(triage.table)] == ["On fire", "Shakes"]
    click_cell(triage.table, 0, 4)
    click(triage, "Treat all")
    assert effects(window) == [["Shakes", "Tended"], []]
