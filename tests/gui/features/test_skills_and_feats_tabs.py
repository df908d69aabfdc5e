from PySide6.QtWidgets import QApplication

from tests.support.gui import activate, choose, click, dialog, enter, press, roll, texts, type_text, words
from tests.support.heroes import FIGHTER
from tests.support.tabs import cell_of, pick, press_cell, row_menu, type_in_cell
from woundbook_rules.actions.homebrew import SaveHomebrew
from woundbook_rules.model.definitions import Feat


def test_points_buy_whole_class_ranks_and_half_cross_class_ones(tab):
    ranks = tab("Skills", *FIGHTER).skills.ranks
    assert ranks.points.text() == "18 of 18 points left"
    press_cell(ranks.table, "Climb", "Raise", 1)
    press_cell(ranks.table, "Spot", "Raise", 1)
    assert [cell_of(ranks.table, name, "Ranks", 1).text for name in ("Climb", "Spot")] == ["1", "½"]
    type_in_cell(ranks.table, "Spot", "Ranks", "2,5", 1)
    press_cell(ranks.table, "Climb", "Lower", 1)
    assert ranks.points.text() == "13 of 18 points left"
    assert cell_of(ranks.table, "Spot", "Check", 1).text == "+2"


def test_too_many_ranks_are_refused_with_the_text_kept(tab):
    page = tab("Skills", *FIGHTER)
    editor = type_in_cell(page.skills.ranks.table, "Climb", "Ranks", "7", 1)
    assert (editor.text(), editor.problem) == ("7", "Climb can have at most 6 ranks at level 3.")


def test_synergy_armor_and_trained_only_are_shown(tab):
    table = tab(
        "Skills", *FIGHTER, "ranks jump 5", "ranks tumble 1", "gain chain shirt", "equip chain shirt"
    ).skills.ranks.table
    assert cell_of(table, "Tumble", "Check", 1).text == "+4"
    assert cell_of(table, "Tumble", "Also", 1).text == "Armor check penalty −2 · Jump synergy +2"
    assert cell_of(table, "Swim", "Check", 1).text == "−2"
    assert cell_of(table, "Open Lock", "Also", 1).text == "Trained only"


def test_the_wound_penalty_is_in_a_check_once(tab):
    page = tab("Skills", *FIGHTER, "ranks climb 4", "hit 7")
    assert cell_of(page.skills.ranks.table, "Climb", "Check", 1).text == "+4"
    assert "−2 for wounds" in words(page)
    press_cell(page.skills.ranks.table, "Climb", "Check", 1)
    roll(10)
    assert page.document.history.done[-1].rolls[0].total == 14


def test_a_subject_of_ones_own(tab):
    page = tab("Skills", *FIGHTER)
    click(page, "Add a subject…")
    choose("Craft…")
    enter("kites & <b>", dialog().picker.search)
    assert cell_of(page.skills.ranks.table, "Craft (kites & <b>)", "Ranks", 1).text == "1"


def test_search_pin_class_skill_and_override(tab):
    page = tab("Skills", *FIGHTER)
    ranks = page.skills.ranks
    type_text("LIST", ranks.search)
    assert [row[1] for row in texts(ranks.table)] == ["Listen"]
    press_cell(ranks.table, "Listen", "Pin", 1)
    assert page.document.selected.creature.build.pinned_skills == ("Listen",)
    row_menu(ranks.table, "Listen", "Always a class skill", 1)
    assert cell_of(ranks.table, "Listen", "Kind", 1).text == "Class"
    row_menu(ranks.table, "Listen", "Override…", 1)
    enter("12", dialog().field)
    check = cell_of(ranks.table, "Listen", "Check", 1)
    assert (check.text, check.note) == ("+12", "by hand")


def test_a_feat_with_a_choice_changes_its_figure(tab):
    page = tab("Feats", *FIGHTER, "gain longsword")
    click(page, "Add a feat…")
    enter("weapon focus", dialog().feats.picker.search)
    enter("longsw", dialog().picker.search)
    assert dialog() is None
    assert page.document.selected.sheet.attacks[0].bonus_text == "+6"
    press_cell(page.feats.table, "Weapon Focus (Longsword)", "Remove")
    assert page.document.selected.sheet.attacks[0].bonus_text == "+5"


def test_a_homebrew_feat_with_no_description_shows_its_figures(tab):
    page = tab("Feats", *FIGHTER)
    page.document.perform(SaveHomebrew(Feat("Iron Gut", rules=("+2 to Fortitude",))))
    click(page, "Add a feat…")
    type_text("iron gut", dialog().feats.picker.search)
    assert dialog().feats.about.text() == "Iron Gut: +2 to Fortitude"
    press("Return")
    assert cell_of(page.feats.table, "Iron Gut", "What it does").text == "+2 to Fortitude"


def test_prerequisites_advise_and_do_not_block(tab):
    page = tab("Feats", *FIGHTER)
    click(page, "Add a feat…")
    feats = dialog().feats
    type_text("cleave", feats.picker.search)
    assert cell_of(feats.picker.table, "Cleave", "Still needs").text == "Power Attack"
    press("Return")
    assert cell_of(page.feats.table, "Cleave", "What it does").text == "Needs Power Attack"


def test_a_feat_already_had_is_refused_in_place(tab):
    page = tab("Feats", *FIGHTER, "feat dodge")
    click(page, "Add a feat…")
    search = dialog().feats.picker.search
    enter("dodge", search)
    assert "already" in search.problem


def test_an_empty_bonus_slot_lists_only_what_it_takes(tab):
    page = tab("Feats", *FIGHTER)
    press_cell(page.feats.table, "Fighter 1", "Feat", 1)
    feats = dialog().feats
    names = {row[0] for row in texts(feats.picker.table)}
    assert "Dodge" in names
    assert "Alertness" not in names
    pick(feats.kind, "Metamagic")
    assert len(texts(feats.picker.table)) == 9


def test_a_feature_option_grants_its_feat(tab):
    page = tab("Feats", "add Ash", "race elf", "level ranger", "level ranger")
    press_cell(page.features.table, "Combat style", "Choice")
    choose("Archery")
    assert cell_of(page.feats.table, "Rapid Shot", "From").text == "Ranger"


def test_own_text_is_kept_even_on_escape(tab):
    page = tab("Feats", *FIGHTER, "feat dodge")
    press_cell(page.feats.table, "Dodge", "What it does")
    dialog()
    type_text("Name the <b>foe</b> first")
    press("Escape")
    assert dialog() is None
    assert cell_of(page.feats.table, "Dodge", "What it does").text == "Name the <b>foe</b> first"


def test_uses_are_overridden_and_set(tab):
    page = tab("Feats", "add Ulf", "level barbarian")
    press_cell(page.uses.table, "Rage", "In all")
    enter("3", dialog().field)
    QApplication.processEvents()
    activate(page.window())
    type_in_cell(page.uses.table, "Rage", "Left", "2")
    assert texts(page.uses.table) == [["Rage", "2", "3 a day"]]


def test_a_feat_of_ones_own_is_made_from_the_list_and_taken(tab):
    page = tab("Feats", *FIGHTER)
    click(page, "Add a feat…")
    type_text("Scarred", dialog().feats.picker.search)
    click(dialog(), "Make your own…")
    click(dialog(), "Save")
    click(dialog(), "Take it")
    assert [feat.name for feat in page.document.selected.creature.build.feats] == ["Scarred"]
