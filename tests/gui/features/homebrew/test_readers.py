import pytest

from woundbook_gui.features.homebrew import readers
from woundbook_rules.base.errors import Refusal


def read_pairs(text):
    return readers.read_pairs(text, str, int, "Wizard 3")


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (readers.read_dice, " D6 + 1", "1d6+1"),
        (readers.read_dice, "2d4−1", "2d4-1"),
        (readers.read_dice, "", ""),
        (readers.read_levels, "1 – 3, 7 5", (1, 2, 3, 5, 7)),
        (read_pairs, "Sor/Wiz 3; Dread knight: 2", {"Sor": 3, "Wiz": 3, "Dread knight": 2}),
        (readers.read_slots, "3 1\r\n\r\n4\t2\n4: — 1", ((3, 1), (4, 2), (4, 2), (None, 1))),
        (readers.read_slots, "3: - 0", ((), (), (None, 0))),
    ],
)
def test_as_people_type(read, text, value):
    assert read(text) == value


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (readers.read_dice, "1d0", "not dice"),
        (readers.read_levels, "1-9999999", "from 1 to 100"),
        (read_pairs, "Wizard", "a name and a number"),
        (readers.read_slots, "2: 1\n1: 1", "out of order"),
        (readers.read_slots, "1 " * 11, "more than 10"),
        (readers.read_slots, "3 many", "“many”"),
    ],
)
def test_nonsense_names_its_cause(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
