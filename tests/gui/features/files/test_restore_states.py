"""The list of backups tells each creature's whole state."""

from tests.support.gui import dialog, texts
from tests.support.play import Play
from woundbook_gui.storage.backups import back_up
from woundbook_rules.formats.game_file import encode


def test_a_backup_does_not_call_the_helpless_unhurt(make_window, path, qtbot):
    path.write_bytes(encode(Play("levels", "add Osric", "ability str -10").game))
    back_up(path, path.read_bytes())
    window = make_window()
    assert window.files.open(path)
    window.menus.by_id["file.restore"].trigger()
    qtbot.waitUntil(lambda: "Osric: Helpless, Str 0 of 10" in texts(dialog().table)[0])
