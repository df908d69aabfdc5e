import pytest

from woundbook_gui.storage import homes, recent
from woundbook_gui.storage.error_log import MAX_LOG_LETTERS, log_error, read_log


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Osric", "Osric"),
        ("Żółć 李", "Żółć 李"),
        ("../../etc/passwd", "etc passwd"),
        ("C:\\Windows\\x", "C Windows x"),
        ("<b>x</b> & <img src=a>", "b x b img src a"),
        ("NUL", "NUL game"),
        ("..", "Game"),
        ("a\0b\n", "a b"),
        ("x" * 200, "x" * 40),
    ],
)
def test_a_name_never_becomes_a_path(name, stem):
    assert next(homes.unused_homes(name)) == homes.games_folder() / f"{stem}.woundbook"


def test_a_name_in_use_gets_a_number():
    homes.games_folder().mkdir(parents=True)
    (homes.games_folder() / "Osric.woundbook").touch()
    assert next(homes.unused_homes("Osric")).name == "Osric 2.woundbook"


def test_one_variable_moves_everything(monkeypatch, tmp_path):
    monkeypatch.setenv("WOUNDBOOK_HOME", str(tmp_path / "stick"))
    places = [homes.games_folder, homes.backups_folder, homes.locks_folder]
    places += [homes.preferences_file, homes.recent_file, homes.log_file]
    assert {place().parent for place in places} == {tmp_path / "stick"}


def test_recent_games_are_newest_first_and_few(tmp_path):
    paths = [tmp_path / f"{number}.woundbook" for number in range(12)]
    for path in (*paths, paths[5]):
        recent.remember(path)
    assert [path.stem for path in recent.recent_paths()] == ["5", "11", "10", "9", "8", "7", "6", "4", "3", "2"]


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\x00\x01", b'{"a": 1}', b'[1, null, "a\\u0000"]', b"[" * 100_000], ids=len
)
def test_a_damaged_recent_list_is_an_empty_one(damage, tmp_path):
    homes.home().mkdir(parents=True, exist_ok=True)
    homes.recent_file().write_bytes(damage)
    assert recent.recent_paths() == []
    recent.remember(tmp_path / "a.woundbook")
    assert recent.recent_paths() == [tmp_path / "a.woundbook"]


def test_the_log_keeps_its_newest_entries():
    log_error(ValueError("oldest" + "x" * MAX_LOG_LETTERS))
    log_error(ValueError("newest"))
    assert "ValueError: newest" in read_log()
    assert "oldest" not in read_log()
