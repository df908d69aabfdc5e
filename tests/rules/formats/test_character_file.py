import json

from tests.support.play import Play
from woundbook_rules.formats.character_file import export_character, read_game_file


def test_an_arrival_names_the_homebrew_that_cannot_be_used():
    tree = json.loads(export_character(Play("hp", "add Ada").being()))
    tree["game"]["homebrew"]["races"] = [{"name": "Bogfolk", "glow": 3}]
    (arrival,) = read_game_file(json.dumps(tree).encode()).arrivals
    assert any("Bogfolk is kept but not used" in remark for remark in arrival.remarks)
