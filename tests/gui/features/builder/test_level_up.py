from tests.support.building import changes, figures, name_from_list, opened, step, steps, still_to_choose
from tests.support.gui import activate, choose, click, dialog, press, texts, type_text, words
from tests.support.tabs import pick, press_cell, type_in_cell
from woundbook_rules.actions.homebrew import SaveHomebrew
from woundbook_rules.model.definitions import CharacterClass

BRENNA = ("add Brenna str=16 con=14", "race human", "level fighter")


def sheet(window):
    return window.document.selected.sheet


def test_the_next_level_is_the_same_class_and_one_undo_step(make_window):
    window = make_window("hp", *BRENNA)
    before = window.document.game
    box = opened(window, "Ctrl+U")
    assert steps(box) == ["Class and hit points", "Skills", "Feats"]
    assert figures(box)["hp_max"] == "20"  # 10 + 6, and Con +2 twice
    assert window.document.game == before
    press("Ctrl+Return")
    assert (sheet(window).summary, sheet(window).figure("bab").total) == ("Human fighter 2 · Medium", 2)
    window.document.undo()
    assert window.document.game == before


def test_hit_points_typed_refused_and_rolled(make_window):
    window = make_window("hp", *BRENNA)
    box = opened(window, "Ctrl+U")
    field = box.step.hit_points
    type_text("11")
    click(box, "Take level 2")
    assert (field.text(), "from 1 to 10" in field.problem, sheet(window).level) == ("11", True, 1)
    window.document.die = lambda sides: sides - 1
    click(box, "Roll")
    assert (field.text(), figures(box)["hp_max"]) == ("9", "23")
    press_cell(box.step.classes.picker.table, "Wizard", "Class")
    assert (field.text(), figures(box)["hp_max"]) == ("", "17")  # a d10's roll is not a d4's
    assert {"+ Scribe Scroll", "Caster level 0 → 1"} <= set(changes(box))


def test_a_typed_hit_die_outlasts_the_search_for_a_class_with_the_same_die(make_window):
    window = make_window("hp", *BRENNA)
    box = opened(window, "Ctrl+U")
    type_text("9")
    for name in ("Wizard", "Paladin"):
        press_cell(box.step.classes.picker.table, name, "Class")
    click(box, "Take level 2")
    assert sheet(window).figure("hp_max").total == 10 + 9 + 2 * 2


def test_points_are_spent_at_the_new_level_only(make_window):
    window = make_window("hp", *BRENNA, "ranks climb 4")
    box = opened(window, "Ctrl+U")
    ranks = step(box, "Skills").ranks
    assert "bought at other levels" in type_in_cell(ranks.table, "Climb", "Ranks", "3").problem
    press("Escape")
    click(box, "Take level 2")
    first, second = sheet(window).build.levels
    assert (first.ranks, second.ranks["Climb"], sum(second.ranks.values())) == ({"Climb": 4}, 1, 3)


def test_a_prestige_level_advances_the_casting_that_is_chosen(make_window):
    window = make_window("hp", "add Ilsa int=16 wis=14", "level wizard", "level wizard", "level cleric")
    sage = CharacterClass("Sage", kind="prestige", hit_die=4, max_level=1, advances=("any",), advances_at=(1,))
    window.document.submit(SaveHomebrew(sage))
    box = opened(window, "Ctrl+U")
    type_text("sage", box.step.classes.picker.search)
    assert "Wizard caster level 2 → 3" in changes(box)
    pick(box.step.casting, "Advance cleric casting")
    activate(box)
    click(box, "Take level 4")
    assert [caster.level for caster in sheet(window).casters] == [2, 2]
    box = opened(window, "Ctrl+U")
    assert box.step.classes.picker.current.name == "Cleric"
    type_text("sage", box.step.classes.picker.search)
    assert "Sage has only 1 level" in words(box)


def test_a_bare_sheet_is_told_what_a_level_replaces(make_window):
    box = opened(make_window("hp", "add Osric hp=21 level=3"), "Ctrl+U")
    assert "take the place of this sheet’s bare Hit Dice" in words(box)
    assert (box.summary.tiles["hp_max"].value, box.summary.tiles["hp_max"].note) == ("12", "was 21")


def test_an_earlier_level_and_the_race_are_changed(make_window):
    window = make_window("hp", *BRENNA, *["level fighter"] * 4)
    box = opened(window, "Ctrl+Shift+U")
    table = box.step.table
    press_cell(table, "4", "Increase")
    choose("Strength")
    press_cell(table, "2", "Class")
    name_from_list("rogue")
    type_in_cell(table, "2", "Hit points", "2")
    press_cell(table, "3", "Remove")
    assert [row[1] for row in texts(table)] == ["Fighter 1", "Rogue 1", "Fighter 2", "Fighter 3"]
    assert [row[3] for row in texts(table)] == ["", "", "", "Strength"]
    press_cell(step(box, "Race").races.picker.table, "Half-orc", "Race")
    assert {"Str 16 → 19", "+ Darkvision 60 ft."} <= set(changes(box))
    assert still_to_choose(box)
    click(box, "Apply")
    assert [sheet(window).figure(key).total for key in ("hp_max", "bab", "ref")] == [32, 3, 3]


def test_applying_nothing_is_no_step(make_window):
    window = make_window("hp", *BRENNA)
    done = len(window.document.history.done)
    click(opened(window, "Ctrl+Shift+U"), "Apply")
    assert (dialog(), len(window.document.history.done)) == (None, done)


def test_removing_a_level_settles_one_lost_to_energy_drain(make_window):
    window = make_window("hp", *BRENNA, "level fighter", "level fighter", "negative 1 dc 40", "wait 1d = 2")
    assert window.document.selected.creature.status.negative_levels[0].lost
    box = opened(window, "Ctrl+Shift+U")
    press_cell(box.step.table, "3", "Remove")
    click(box, "Apply")
    assert (window.document.selected.creature.status.negative_levels, sheet(window).figure("hp_max").total) == ((), 20)


def test_every_hit_die_rolled_reaches_the_journal(make_window):
    window, faces = make_window("hp", *BRENNA), iter([2, 9])
    window.document.die = lambda sides: next(faces)
    box = opened(window, "Ctrl+U")
    click(box, "Roll")
    click(box, "Roll")
    click(box, "Take level 2")
    rolls = [entry.text for entry in window.document.history.journal if entry.kind == "roll"]
    assert rolls == [f"Brenna, Hit Die for level 2: 1d10 gives {face}." for face in (2, 9)]


def test_a_fighters_bonus_slot_lists_fighter_feats(make_window):
    feats = ("feat power attack", "feat cleave", "feat iron will")
    picker = step(opened(make_window("hp", *BRENNA, *feats), "Ctrl+U"), "Feats").feats.picker
    offered = {offer.feat.name for offer in picker.table.keyed.rows}
    assert ("Improved Initiative" in offered, "Agile" in offered) == (True, False)
    assert picker.table.viewport().rect().contains(picker.table.visualRect(picker.table.currentIndex()).center())
