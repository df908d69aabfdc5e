from tests.support.gui import activate, choose, click, dialog, enter, focus, named, press, roll, type_text

PIP = "add Pip fort=3 armor=4 will=1"


def test_pip_is_injured_gets_up_is_wounded_and_recovers(play_tab):
    panel = play_tab("save", PIP).panel
    assert panel.save.text() == "Body save +5 against DC"
    enter("17", panel.dc)
    roll(8)
    assert panel.state.text() == "Injured"
    assert [chip.text for chip in panel.chips.chips] == ["Dazed: flat-footed", "Prone"]
    assert panel.odds.value.split("\n") == ["12–20: stays Injured, dazed · 45%", "1–11: Wounded · 55%"]

    click(panel, "Clear head")
    assert panel.actions_left.left == 1
    click(panel, "Stand up")
    assert (panel.actions_left.left, panel.chips.chips) == (0, ())
    click(panel.window(), "Next round")
    click(panel, "Use an action: 2 of 2 left")
    assert panel.actions_left.left == 1

    activate(panel)
    press("Ctrl+D")
    type_text("8")
    assert (panel.odds_for.text(), panel.odds.value.split("\n")[0]) == ("DC 20", "15–20: stays Injured, dazed · 30%")
    press("Return")
    roll(14)
    assert (panel.state.text(), panel.actions_left.allowed) == ("Wounded", 1)
    click(panel, "Recover a step")
    assert panel.ladders.value == "Body: Injured"


def test_a_preset_track_has_its_own_save_and_leaves_the_body_alone(play_tab):
    panel = play_tab("save", PIP).panel
    click(panel, "Add track…")
    choose("Sanity")
    assert panel.save.text() == "Sanity save +1 against DC"
    enter("15", panel.dc)
    roll(10)
    assert panel.ladders.value == "Body: Unhurt (2 actions left), Sanity: Shaken (Dazed, 2 actions left)"
    click(panel, "Clear head")
    assert panel.ladders.value == "Body: Unhurt (2 actions left), Sanity: Shaken (1 action left)"
    activate(panel)
    panel.ladders.setFocus()
    press("Up")
    assert panel.save.text() == "Body save +5 against DC"


def test_a_track_of_ones_own_is_made_and_removed(play_tab):
    panel = play_tab("save", PIP).panel
    click(panel, "Add track…")
    choose("Your own…")
    form = dialog()
    press("Return")
    assert focus().problem == "A track needs a name."
    type_text("Morale", form.name)
    type_text("Bold", named(form, "Step 1"))
    enter("+2", form.bonus)
    assert panel.ladders.value == "Body: Unhurt (2 actions left), Morale: Bold (2 actions left)"
    activate(panel)
    panel.ladders.setFocus()
    press("Down")
    assert panel.save.text() == "Morale save +3 against DC"
    click(panel, "Edit track…")
    click(dialog(), "Remove")
    assert panel.ladders.value == "Body: Unhurt"


def test_a_dc_that_is_no_number_is_refused(play_tab):
    panel = play_tab("save", PIP).panel
    enter("hard", panel.dc)
    assert "whole number" in panel.dc.problem
    assert (dialog(), panel.odds.value) == (None, "")
