"""Whatever is being typed outlasts a logout, quitting and another game, and is never called saved before it is."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from tests.support.gui import activate, choose, click, dialog, enter, focus, named, press, type_text, words
from tests.support.play import Play
from tests.support.saving import banner, play, remedy, status
from tests.support.tabs import open_tab
from woundbook_gui.features.files.unfinished import unfinished_file
from woundbook_gui.storage.backups import backups_in, folder_for
from woundbook_gui.storage.store import read_game
from woundbook_gui.window.application import open_window
from woundbook_rules.formats.game_file import encode

WORDS = "Owes Łukasz 5 gp"
CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


def notes_in(path):
    return [entry.text for entry in read_game(path).journal if entry.kind == "note"]


def details_in(path):
    return read_game(path).game.creatures[0].build.details


def unfinished():
    return unfinished_file().read_text(encoding="utf-8")


def paste(text):
    QApplication.clipboard().setText(text)
    press("Ctrl+V")


def log_out(_window):
    """As Windows does it: the window is never closed."""
    QApplication.instance().commitDataRequest.emit(None)


ENDINGS = {"logout": log_out, "quit": lambda _: press("Ctrl+Q"), "another game": lambda _: press("Ctrl+N")}


@pytest.fixture(params=ENDINGS)
def end(request):
    return ENDINGS[request.param]


def test_a_journal_note_is_entered(window, path, end):
    press("Ctrl+J")
    type_text(WORDS)
    assert status(window) == "Typing…"
    end(window)
    assert notes_in(path) == [WORDS]
    assert window.desk.journal.note.text() == ""
    assert not unfinished_file().exists()


@pytest.mark.parametrize("detail", ["notes", "description", "languages", "deity"])
def test_the_sheet_takes_its_text(window, path, end, detail):
    type_text(
        WORDS,
        named(
            open_tab(window, "Notes"),
            detail.capitalize(),
            QPlainTextEdit if detail in ("notes", "description") else QLineEdit,
        ),
    )
    assert status(window) == "Typing…"
    end(window)
    assert getattr(details_in(path), detail) == WORDS
    assert not unfinished_file().exists()


def test_text_that_the_sheet_refused_is_set_aside_even_if_out_of_sight(window, end):
    play(window, "add Pip")
    enter("heaps", open_tab(window, "Notes").who.fields["experience"])
    press("Ctrl+Up")
    assert status(window) == "Typing…"
    end(window)
    assert "· Osric\nExperience: heaps" in unfinished()


def test_a_figure_in_a_table_is_entered_at_logout(window, path):
    coins = named(open_tab(window, "Gear"), "Coins")
    coins.setFocus()
    coins.setCurrentIndex(coins.model().index(0, 1))
    type_text("75")
    assert status(window) == "Typing…"
    log_out(window)
    assert read_game(path).game.creatures[0].build.coins == {"gp": 75}


def test_saved_comes_back_once_the_text_is_entered_or_given_up(window):
    press("Ctrl+J")
    type_text(WORDS)
    press("F9")
    assert status(window) == "Typing…"
    press("Ctrl+J", "Return")
    assert status(window) == "Saved"
    press("Ctrl+Shift+O")
    dialog()
    type_text("Is it locked?")
    assert status(window) == "Typing…"
    press("Esc")
    assert status(window) == "Saved"
    activate(window)
    press("Ctrl+F")
    type_text("owes")
    assert status(window) == "Saved"


@pytest.mark.parametrize(
    ("keys", "field", "kept_as"),
    [
        ("Ctrl+K", "Quick entry", "Quick entry"),
        ("Ctrl+D", "Cause", "Cause"),
        ("Ctrl+Shift+O", "Question", "Ask the oracle › Question"),
        ("Ctrl+Shift+N", "Name", "New character › Name"),
        ("Ctrl+I", "Text to import", "Import › Text to import"),
    ],
)
def test_text_with_no_place_in_the_game_is_set_aside_once(window, path, keys, field, kept_as):
    before = path.read_bytes()
    press(keys)
    type_text(WORDS, box := named(dialog() or window, field))
    assert status(window) == "Typing…"
    log_out(window)
    log_out(window)
    assert unfinished().count(f"{kept_as}: {WORDS}\n") == 1
    assert (box.text(), path.read_bytes()) == (WORDS, before)


def test_the_next_start_points_to_unfinished_text(window, qtbot, monkeypatch):
    monkeypatch.setattr("woundbook_gui.window.application.install_error_hook", lambda _: None)
    type_text(f"note {WORDS}", window.toolbar.entry)
    press("Ctrl+Q")
    qtbot.addWidget(again := open_window(None))
    assert "File › Unfinished text" in banner(again)
    remedy(again, "Show it")
    assert f"Quick entry: note {WORDS}" in named(dialog(), "Unfinished text").toPlainText()
    click(dialog(), "Close")
    again.close()
    qtbot.addWidget(third := open_window(None))
    assert banner(third) == ""


def test_the_journal_takes_what_cannot_be_set_aside(window, path):
    unfinished_file().mkdir()
    type_text(WORDS, window.toolbar.entry)
    log_out(window)
    assert notes_in(path) == [f"Left unfinished. Quick entry: {WORDS}"]


def test_a_logout_in_a_conflict_puts_the_draft_in_a_backup(window, path):
    path.write_bytes(theirs := encode(Play("hp", "add Mira").game))
    assert play(window, "note one") == "Not saved"
    press("Ctrl+J")
    type_text(WORDS)
    log_out(window)
    assert ["one", WORDS] in [notes_in(backup.path) for backup in backups_in(folder_for(path))]
    assert (path.read_bytes(), dialog()) == (theirs, None)


@pytest.mark.parametrize("detail", ["notes", "languages"])
def test_too_long_a_paste_is_refused_and_the_words_stay(window, path, detail):
    play(window, "add Pip", "Osric:")
    page = open_tab(window, "Notes")
    type_text(WORDS, page.notes.box if detail == "notes" else page.who.fields[detail])
    paste("x" * 100_100)
    assert "at most 100,000 letters" in words(window)
    press("Ctrl+Down")
    assert status(window) == "Saved"
    assert getattr(details_in(path), detail) == WORDS


@pytest.mark.parametrize(("keys", "most"), [("Ctrl+J", 100_000), ("Ctrl+K", 20_000), ("Ctrl+D", 200)])
@pytest.mark.parametrize("letter", ["x", "🐉"])
def test_no_field_cuts_a_paste_short(window, keys, most, letter):
    press(keys)
    type_text("7 ")
    paste(letter * (most - 1))
    assert focus().text() == "7 "
    assert f"at most {most:,} letters" in words(window)


def test_a_note_of_the_greatest_length_is_taken_whole(window, path):
    press("Ctrl+J")
    paste("x" * 100_000)
    press("Return")
    assert (status(window), notes_in(path)) == ("Saved", ["x" * 100_000])


@pytest.mark.parametrize("held", [CTRL | ALT, ALT], ids=["AltGr on Windows", "Option on macOS"])
def test_a_key_that_yields_text_is_no_shortcut(window, held):
    type_text("Micha", field := open_tab(window, "Notes").who.fields["name"])
    QApplication.sendEvent(field, QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_L, held, "ł"))
    QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_L, held, "ł"))
    press("Return")
    assert window.document.selected.name == "Michał"
    assert len(window.document.history.done) == 1


def test_command_and_an_arrow_change_creature_from_quick_entry_on_macos(window, monkeypatch):
    usual = QLineEdit.event

    def claim_the_arrows(field, event):
        if event.type() == QEvent.Type.ShortcutOverride and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.accept()
            return True
        return usual(field, event)

    monkeypatch.setattr(QLineEdit, "event", claim_the_arrows)
    play(window, "add Pip")
    press("Ctrl+Num+Up")
    assert window.document.selected.name == "Osric"
    press("Ctrl+Num+Down")
    assert (window.document.selected.name, window.toolbar.entry.text()) == ("Pip", "")


def test_notices_are_announced_and_sound_no_alert(window, path, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append((event.type(), event.message())))
    play(window, "hit 5")
    window.files.open(path)
    window.files.open(path.with_name("gone.woundbook"))
    play(window, "frobnicate")
    assert {kind for kind, _ in heard} == {QAccessible.Event.Announcement}
    stood, gone, refused = (message for _, message in heard)
    assert stood.startswith("Where things stand")
    assert "There is no file" in gone
    assert refused == window.toolbar.entry.problem


def test_a_long_dialog_keeps_the_lines_that_it_has_taken_in(window):
    press("Ctrl+Shift+B")
    click(dialog(), "New…")
    choose("Feat")
    enter("+2 morale to attack", named(dialog(), "Rules"))
    log_out(window)
    assert "morale" in unfinished()
