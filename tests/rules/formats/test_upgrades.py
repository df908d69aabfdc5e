"""From format 1 to format 2."""

import json
from pathlib import Path

import pytest

from woundbook_rules.formats.game_file import Damaged, decode

STORED = Path(__file__).parents[2] / "saves" / "format-1" / "save.woundbook"
FIGURES = ("save.base", "save.divisor", "save.other-divisor", "save.armor")


def opened_with(rules):
    file = json.loads(STORED.read_bytes())
    file["game"]["rules"] = rules
    return decode(json.dumps(file).encode()).game


@pytest.mark.parametrize(
    ("rules", "figures"),
    [
        ({"save.base": 15, "save.divisor": 2, "save.armor": True}, (15, 2, 2, "on")),
        ({"save.base": 10, "save.divisor": 3, "save.armor": False}, (10, 3, 3, "off")),
        ({}, (15, 2, 2, "on")),
    ],
)
def test_a_stored_game_keeps_its_damage_save(rules, figures):
    assert tuple(opened_with(rules).rules[key] for key in FIGURES) == figures


@pytest.mark.parametrize("key", ["save.armor", "save.divisor"])
def test_a_wrong_setting_is_still_named(key):
    with pytest.raises(Damaged, match=key):
        opened_with({key: 0})
