import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from tests.support.building import fill, name_from_list, opened, turn_to
from tests.support.gui import activate, choose, click, dialog, enter, named, press, texts, type_text, words
from tests.support.tabs import open_tab, pick, press_cell
from woundbook_gui.features.homebrew.form import Form
from woundbook_gui.features.homebrew.kinds import FORMS
from woundbook_rules.actions.building import LevelUp
from woundbook_rules.actions.homebrew import SaveHomebrew
from woundbook_rules.content.built_in import TABLES, built_in
from woundbook_rules.model.build import Level
from woundbook_rules.model.definitions import CharacterClass, Feat

BRENNA = ("add Brenna str=14 wis=14", "race human", "level cleric")


@pytest.fixture
def window(make_window):
    return make_window("hp", *BRENNA)


def new(window, kind, name):
    shelf = dialog() or opened(window, "Ctrl+Shift+B")
    click(shelf, "New…")
    choose(kind)
    box = dialog()
    type_text(name)
    return box


def set_choice(box, name, label):
    pick(named(box, name, QComboBox), label)
    activate(box)


def save(box):
    activate(box)
    click(box, "Save")
    assert dialog() is not box, box.note.text()


def then(window, *lines):
    """Closes the list, and plays the lines."""
    click(dialog(), "Close")
    for line in lines:
        activate(window)
        enter(line, window.toolbar.entry)
    return window.document.selected.sheet


def modifier(box, text):
    enter(text, named(box, "New modifier"))


def test_a_race(window):
    box = new(window, "Race", "Kobold")
    set_choice(box, "Size", "Small")
    fill(box, Speed_in_feet="35", New_modifier="+1 natural armor")
    press("Return")
    fill(box, New_modifier="−4 racial to Str")  # typed but not entered
    turn_to(box.form.tabs, "Traits")
    click(box, "Add to proficiencies, immunities and other qualities")
    name_from_list("immune fire")
    click(box, "Add an attack…")
    fill(dialog(), Name="Bite", Damage="d4")
    click(dialog(), "Add")
    save(box)
    sheet = then(window, "race kobold")
    assert (sheet.score("str"), sheet.figure("ac").total, sheet.figure("speed").total) == (10, 12, 35)
    assert (sheet.has("immune:fire"), "Bite" in [attack.name for attack in sheet.attacks]) == (True, True)


def test_a_prestige_class_with_features_and_casting(window):
    box = new(window, "Class", "Templar")
    set_choice(box, "Kind", "Prestige class")
    set_choice(box, "Base attack", "Good: +1 a level")
    fill(box, Levels="5")
    click(box, "Reflex")
    turn_to(box.form.tabs, "Features")
    click(box, "Add a feature…")
    feature = dialog()
    click(feature, "Add")
    assert feature.note.text() == "Give it a name."
    fill(feature, Name="Ward", From_level="2")
    modifier(feature, "+2 sacred to AC")
    click(feature, "Add")
    turn_to(box.form.tabs, "Spells")
    click(box, "Divine")
    click(box, "Casts spells of its own")
    set_choice(box, "Casting ability", "Wisdom")
    named(box, "Spells a day").setPlainText("1: - 0\n2: - 1")
    save(box)
    assert then(window, "level templar").figure("ac").total == 10
    window.document.submit(LevelUp(window.document.selected.id, Level("Templar")))
    sheet = window.document.selected.sheet
    assert [sheet.figure(key).total for key in ("ac", "bab", "ref")] == [12, 2, 3]
    cleric, templar = sheet.casters
    assert (cleric.level, templar.slot(1).total) == (3, 2)


def test_a_spell_and_its_effect_made_on_the_way(window):
    box = new(window, "Spell", "Iron Skin")
    fill(box, Classes_and_levels="clr 1, sor/wiz 2", Starts_the_effect="Iron skin")
    click(box, "Save")
    assert "no effect called" in named(box, "Starts the effect", QLineEdit).problem
    click(box, "New effect…")
    effect = dialog()
    click(effect, "It ends by itself")
    type_text("10 min", named(effect, "Plus, for each caster level"))
    modifier(effect, "+3 luck to AC")
    save(effect)
    save(box)
    assert window.document.game.homebrew.spells[0].levels == {"Cleric": 1, "Sorcerer": 2, "Wizard": 2}
    assert then(window, "cast iron skin").figure("ac").total == 13
    enter("wait 10m", window.toolbar.entry)
    assert window.document.selected.sheet.figure("ac").total == 10


def test_a_weapon_a_skill_a_domain_and_a_poison(window):
    box = new(window, "Item", "War spade")
    fill(box, Price_in_gp="5 sp", Weight_in_lb="0,5")
    turn_to(box.form.tabs, "Weapon or armor")
    click(box, "It is a weapon")
    fill(box, Damage_when_Medium="2d4")
    click(box, "Slashing")
    save(box)
    box = new(window, "Skill", "Sailing")
    set_choice(box, "Key ability", "Wisdom")
    save(box)
    box = new(window, "Domain", "Storm")
    type_text("magic missile", named(box, "2nd-level spell"))
    save(box)
    box = new(window, "Poison", "Marsh gas")
    click(box, "Add initial harm…")
    click(dialog(), "Add")
    save(box)
    assert texts(dialog().picker.table)[-1] == ["Marsh gas", "Poison", "", "Injury DC 10 · 1d4 Constitution damage"]
    sheet = then(window, "gain war spade", "equip war spade")
    assert (sheet.attacks[0].name, sheet.attacks[0].damage_text, sheet.gear[0].value) == ("War spade", "2d4+2", 0.5)
    assert sheet.figure("skill:Sailing").total == 2
    assert window.document.game.homebrew.domains[0].spells == ("", "Magic Missile")


def test_nonsense_on_another_page_is_brought_to_the_front_and_kept(window):
    box = new(window, "Race", "Kobold")
    fill(box, Speed_in_feet="fast")
    turn_to(box.form.tabs, "Traits")
    click(box, "Save")
    field = named(box, "Speed in feet", QLineEdit)
    assert (field.text(), "whole number" in field.problem, field.hasFocus()) == ("fast", True, True)
    assert not window.document.game.homebrew.races


def test_escape_asks_only_when_something_was_filled_in(window):
    new(window, "Race", "")
    press("Escape")
    box = new(window, "Race", "")
    fill(box, Speed_in_feet="40")
    press("Escape")
    click(dialog(), "Keep working")
    assert dialog() is box


def test_a_copy_is_renamed_on_the_sheets_and_not_deleted_from_under_them(window, qtmodeltester):
    shelf = opened(window, "Ctrl+Shift+B")
    assert "No homebrew yet" in words(shelf)
    click(shelf, "Copy from the SRD…")
    choose("Feat")
    box = name_from_list("iron will")
    assert "takes the place of the SRD’s Iron Will" in box.note.text()
    type_text("Grit", box.name)
    save(box)
    qtmodeltester.check(shelf.picker.table.keyed)
    assert then(window, "feat grit").figure("will").total == 6

    shelf = opened(window, "Ctrl+Shift+B")
    press("Return")
    type_text("<b>x</b> & y", dialog().name)
    save(dialog())
    assert [feat.name for feat in window.document.selected.creature.build.feats] == ["<b>x</b> & y"]
    click(shelf, "Delete")
    assert "<b>x</b> & y is in use by Brenna" in shelf.note.text()
    click(shelf, "Duplicate…")
    save(dialog())
    click(shelf, "Delete")
    assert len(window.document.game.homebrew.feats) == 1
    click(shelf, "Undo")
    assert len(window.document.game.homebrew.feats) == 2


def test_what_an_import_left_unfinished_is_completed_from_another_entry(window):
    window.document.submit(SaveHomebrew(Feat("A finished feat")))
    window.document.submit(SaveHomebrew(CharacterClass("Warmage", unfinished=True)))
    window.document.submit(LevelUp(window.document.selected.id, Level("Warmage")))
    to_do = open_tab(window, "Abilities").to_do.table
    press_cell(to_do, "Complete Warmage", "Go to")
    shelf = dialog()
    assert texts(shelf.picker.table)[0][:3] == ["Warmage", "Class", "Unfinished"]
    click(shelf, "Complete…")
    click(dialog(), "Fill in from another class…")
    save(name_from_list("sorcerer"))
    warmage = then(window).casters[1]
    assert (warmage.name, warmage.casting.lists, warmage.slot(0).total) == ("Warmage", ("Sorcerer",), 5)
    assert "Complete Warmage" not in [row[0] for row in texts(to_do)]


def shape(value):
    fields = getattr(value, "__struct_fields__", None)
    return {(name, part) for name in fields for part in shape(getattr(value, name))} if fields else {bool(value)}


@pytest.mark.qt_log_ignore("Failed to create a precise timer")  # Windows allows 16, and this keeps many forms open
@pytest.mark.parametrize("kind", TABLES)
def test_a_form_asks_for_every_field_and_gives_back_what_it_was_given(kind, make_document, qtbot):
    asked = {ask.key for rows in FORMS[kind].values() for asks in rows if not isinstance(asks, str) for ask in asks}
    assert set(kind.__struct_fields__) - asked == {"name", "aliases", "unfinished"}
    document, seen = make_document(), set()
    for entry in built_in(kind):
        if not shape(entry) <= seen:  # each entry that uses a field in a way that none before it did
            seen |= shape(entry)
            form = Form(document, entry, FORMS[kind])
            qtbot.addWidget(form, before_close_func=lambda _, form=form: form)
            for at in range(form.tabs.count()):
                form.tabs.setCurrentIndex(at)
            assert form.read() == entry
