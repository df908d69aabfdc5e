from tests.support.gui import choose, click, dialog, enter, named, press, roll, texts, type_text, words


def more(page, item):
    click(page.panel, "More…")
    choose(item)
    return dialog()


def test_pip_drops_is_stabilized_dies_and_is_raised(play_tab):
    page = play_tab("hp", "add Osric heal=9", "add Pip hp=14")
    panel = page.panel
    press("Ctrl+D")
    enter("17")
    assert (panel.state.text(), panel.coming.text()) == ("−3", "Dying: dead in 7 rounds unless stable")
    click(panel, "Stabilize · DC 15")
    roll(6)
    assert panel.bar.value == "−3 of 14 hp, stable, unconscious"
    enter("7", panel.entry.amount)
    assert panel.state.text() == "Dead"
    click(panel, "Raise")
    assert panel.bar.value == "1 of 14 hp"
    assert not panel.raise_dead.isVisible()


def test_state_is_set_by_hand_after_a_preview(play_tab):
    page = play_tab("hp", "add Pip hp=14")
    form = more(page, "Set by hand…")
    damage = form.findChildren(type(page.panel.entry.amount))[0]
    enter("some", damage)
    assert "whole number" in damage.problem
    type_text("5", damage)
    assert "Pip: 9 of 14 hp" in words(form)
    press("Return")
    assert page.panel.bar.value == "9 of 14 hp"
    assert "set by hand" in page.document.history.journal[-1].text


def test_energy_passes_damage_reduction_and_a_weapon_does_not(play_tab):
    page = play_tab("hp", "add Golem hp=30 dr=5")
    enter("7", page.panel.entry.amount)
    enter("7", named(more(page, "Energy or special damage…"), "Amount"))
    assert page.panel.state.text() == "21"


def test_ability_damage_is_dealt_and_restored(play_tab):
    page = play_tab("hp", "add Pip str=14")
    enter("3", named(more(page, "Ability damage or drain…"), "Points"))
    assert texts(page.effects.table) == [["3 Strength damage", "heals with rest", "Restore"]]
    assert page.document.selected.sheet.score("str") == 11
