import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent, QImage

from tests.support.gui import click, dialog, enter, press, type_text, words
from tests.support.heroes import CLERIC, FIGHTER
from tests.support.tabs import open_tab
from woundbook_gui.features.notes import portrait
from woundbook_gui.storage.store import read_game
from woundbook_rules.base.errors import Refusal

NOTE = "Owes <b>Łukasz</b> & co. 5 gp"


def details(page, name="Brenna"):
    return page.document.game.find(name).build.details


def picture(path, width, height, form=QImage.Format.Format_RGB32):
    image = QImage(width, height, form)
    image.fill(1)
    assert image.save(str(path))
    return path


def drop(page, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    page.who.portrait.dropEvent(QDropEvent(QPointF(5, 5), Qt.DropAction.CopyAction, data, *keys))


def test_typing_stays_with_its_creature_on_a_switch(tab):
    page = tab("Notes", *CLERIC, *FIGHTER)
    type_text(NOTE, page.notes.box)
    page.document.select(page.document.game.find("Osric").id)
    assert (details(page).notes, details(page, "Osric").notes, page.notes.box.text()) == (NOTE, "", "")
    assert page.document.selected.name == "Osric"
    assert page.who.fields["name"].text() == "Osric"


def test_typing_is_kept_on_a_change_of_tab(tab):
    page = tab("Notes", *FIGHTER)
    type_text("The Dawn", page.who.fields["deity"])
    open_tab(page.window(), "Gear")
    assert details(page).deity == "The Dawn"


def test_typing_reaches_the_file_on_closing(tab, home):
    page = tab("Notes", *FIGHTER)
    type_text(NOTE, page.description.box)
    assert page.window().close()
    (path,) = home.rglob("Brenna.woundbook")
    assert read_game(path).game.creatures[0].build.details.description == NOTE


def test_typing_is_kept_before_any_shortcut(tab):
    page = tab("Notes", *FIGHTER)
    type_text(NOTE, page.notes.box)
    press("Ctrl+F12")
    assert details(page).notes == NOTE


def test_a_pause_stores_the_text_and_leaves_the_cursor_and_no_timer(tab, qtbot):
    page = tab("Notes", *FIGHTER)
    page.notes.draft.findChild(QTimer).setInterval(1)
    type_text("One ", page.notes.box)
    qtbot.waitUntil(lambda: details(page).notes == "One")
    assert not page.notes.draft.findChild(QTimer).isActive()
    type_text("two")
    assert page.notes.box.text() == "One two"
    qtbot.waitUntil(lambda: details(page).notes == "One two")
    assert sum("notes" in entry.text for entry in page.document.history.journal) == 1


def test_undo_takes_a_note_back(tab):
    page = tab("Notes", *FIGHTER)
    type_text(NOTE, page.notes.box)
    press("Tab")
    page.document.undo()
    assert page.notes.box.text() == ""


def test_experience_is_added_to_and_nonsense_waits(tab):
    page = tab("Notes", *CLERIC, *FIGHTER)
    field, game = page.who.fields["experience"], page.document.game
    enter("3.000", field)
    enter("+450", field)
    assert field.text() == "3,450"
    assert "2,550 more experience for level 4" in words(page)
    enter("heaps", field)
    page.document.select(game.find("Osric").id)
    assert (field.text(), field.problem) == ("0", "")
    page.document.select(game.find("Brenna").id)
    assert field.text() == "heaps"
    assert "whole number" in field.problem
    assert details(page).experience == 3450


def test_renaming(tab):
    page = tab("Notes", *FIGHTER)
    enter(" ", page.who.fields["name"])
    assert page.who.fields["name"].problem == "A creature needs a name."
    enter("Bren", page.who.fields["name"])
    assert page.document.selected.name == "Bren"


def test_a_portrait_is_scaled_down_and_can_be_removed(tab, tmp_path):
    page = tab("Notes", *FIGHTER)
    drop(page, picture(tmp_path / "Brenna ä.png", 1200, 1600))
    assert page.who.portrait.picture.size().toTuple() == (360, 480)
    assert len(details(page).portrait) < 50_000
    click(page, "Remove portrait")
    assert details(page).portrait == b""


def test_a_file_that_is_no_picture_is_refused(tab, tmp_path):
    page = tab("Notes", *FIGHTER)
    (tmp_path / "me.png").write_text("not a picture")
    drop(page, tmp_path / "me.png")
    assert "“me.png” is not a picture" in words(dialog())


def test_transparency_is_kept(qapp, tmp_path):
    kept = portrait.read_portrait(picture(tmp_path / "token.png", 20, 20, QImage.Format.Format_ARGB32))
    assert portrait.picture_of(kept).hasAlphaChannel()


def test_the_limits_of_a_portrait(qapp, tmp_path):
    with pytest.raises(Refusal, match="at most 50 megapixels"):
        portrait.read_portrait(picture(tmp_path / "map.png", 8000, 8000, QImage.Format.Format_Mono))
    with (tmp_path / "film.png").open("wb") as file:
        file.truncate(41_000_000)
    with pytest.raises(Refusal, match="at most 40 MB"):
        portrait.read_portrait(tmp_path / "film.png")
    with pytest.raises(Refusal, match="cannot be read"):
        portrait.read_portrait(tmp_path / "gone.png")
