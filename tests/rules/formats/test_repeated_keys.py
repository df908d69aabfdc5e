import json

import pytest

from tests.support.play import Play
from woundbook_rules.formats.game_file import Damaged, decode, encode

PLAY = Play("hp", "add Osric hp=20", 'note "at": 1, "at": 2')
DATA = encode(PLAY.game, PLAY.history.journal)


@pytest.mark.parametrize(
    ("once", "twice", "field"),
    [
        (b'"damage": 0', b'"damage": 7, "damage": 0', "game.creatures[0].health.damage"),
        (b'"damage": 0', b'"d\\u0061mage": 7, "damage": 0', "game.creatures[0].health.damage"),
        (b'"rules": {', b'"rules": {"massive-damage": false,', "game.rules.massive-damage"),
        (b'"journal": [', b'"journal": [], "journal": [', "journal"),
        (b'"kind":"note"', b'"kind":"note","kind":"note"', "journal[1].kind"),
    ],
)
def test_a_key_given_twice_is_refused_by_name(once, twice, field):
    with pytest.raises(Damaged) as caught:
        decode(DATA.replace(once, twice, 1))
    assert f"`{field}` is given twice" in str(caught.value)


def test_keys_in_another_order_or_inside_text_are_no_fault():
    assert decode(json.dumps(json.loads(DATA), sort_keys=True).encode()) == decode(DATA)
