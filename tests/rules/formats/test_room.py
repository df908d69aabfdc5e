import pytest

from tests.support.play import Play
from woundbook_rules.base.rolls import Roller
from woundbook_rules.entry.parser import parse
from woundbook_rules.formats import game_file
from woundbook_rules.formats.game_file import TooLarge, encode
from woundbook_rules.formats.room import Room
from woundbook_rules.play.play import play


@pytest.mark.parametrize("line", ["add Orc x5", "note " + "é" * 900])
def test_just_what_fits_is_admitted(monkeypatch, line):
    history = Play("wounds", "add Osric").history
    size = len(encode(history.game, history.journal))
    room = Room(history, size)
    monkeypatch.setattr(game_file, "MAX_FILE_BYTES", size * 20)
    with pytest.raises(TooLarge, match="not done"):
        for _ in range(500):
            outcome = play(history.game, parse(line, history.game).action, Roller())
            room.admit(outcome)
            history.commit(outcome)
    assert len(encode(history.game, history.journal)) <= size * 20
    with pytest.raises(TooLarge):
        encode(outcome.game, [*history.journal, *outcome.entries])
