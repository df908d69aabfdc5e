import pytest

from tests.support.sources import COLUMNS, PCGEN, TABLE
from woundbook_gui.cli import main
from woundbook_gui.storage.store import read_game


@pytest.fixture
def run(tmp_path):
    """Writes the sources, each under its name, and imports them into the game."""

    def run(sources):
        for name, text in sources.items():
            if text is not None:
                (tmp_path / name).write_text(text, encoding="utf-8")
        return main(["import", *(str(tmp_path / name) for name in sources), "-o", str(run.game)])

    run.game = tmp_path / "game.woundbook"
    run.names = lambda: [creature.name for creature in read_game(run.game).game.creatures]
    return run


def test_it_creates_the_game_then_adds_to_it_by_content_not_by_suffix(run, capsys):
    assert run({"warden.pcg": TABLE, "hedda.txt": PCGEN}) == 0
    assert run({"more": COLUMNS, "again": TABLE}) == 0
    assert run.names() == ["Bog Warden", "Hedda Stonebrook", "Fen Spark", "Fen Lantern", "Bog Warden 2"]
    assert "Added Bog Warden 2." in capsys.readouterr().out


def test_it_names_each_source_it_could_not_read_and_keeps_the_rest(run, capsys):
    assert run({"list.txt": "Buy milk.", "warden.txt": TABLE, "gone.txt": None}) == 1
    assert run.names() == ["Bog Warden"]
    complaints = capsys.readouterr().err
    assert "“list.txt” was not read. It is not a whole stat block" in complaints
    assert "gone.txt" in complaints


def test_with_nothing_read_no_game_is_made(run):
    assert run({"list.txt": "Buy milk."}) == 1
    assert not run.game.exists()


def test_a_damaged_game_is_left_alone(run):
    run.game.write_bytes(b"{ not a game")
    assert run({"warden.txt": TABLE}) == 1
    assert run.game.read_bytes() == b"{ not a game"


def test_remarks_are_printed(run, capsys):
    assert run({"hedda.pcg": PCGEN.replace("RACE:Dwarf", "RACE:Mossfolk")}) == 0
    assert "The race Mossfolk is not in the tables." in capsys.readouterr().out
