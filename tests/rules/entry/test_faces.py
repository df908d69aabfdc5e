import pytest

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import Answer, Roll, RollRequest, check_faces
from woundbook_rules.entry.faces import read_answer


def answer(text, dice="1d20+5", dc=None):
    return read_answer(text, RollRequest("why", Dice.parse(dice), dc=dc))


@pytest.mark.parametrize("dice", ["2d6+3", "1d12+2d4", "1d2+1d20+1d3"])
def test_every_total_becomes_faces_that_the_dice_have(dice):
    sides = Dice.parse(dice).sides
    for total in range(len(sides), sum(sides) + 1):
        faces = answer(str(total), dice).faces
        check_faces(faces, sides)
        assert (sum(faces), len(faces)) == (total, len(sides))


def test_verdicts_and_percentiles():
    assert answer(" Passed ", dc=10) == Answer(declared=True)
    assert answer("F", dc=10) == Answer(declared=False)
    assert answer("00", "d%") == Answer((100,))


@pytest.mark.parametrize(
    ("text", "dice", "cause"),
    [
        ("0", "1d20", "no face 0"),
        ("3 4", "1d20", "One face"),
        ("15", "2d6+3", "Leave out the bonus"),
        ("1 2", "3d6", "3 faces"),
        ("passed", "2d6", "whole numbers"),
        ("-3", "1d20", "whole numbers"),
    ],
)
def test_nonsense_is_refused_with_its_cause(text, dice, cause):
    with pytest.raises(Refusal, match=cause):
        answer(text, dice)


def test_a_typed_total_is_told_without_faces():
    request = RollRequest("why", Dice.parse("5d6+1"))
    assert str(Roll(request, read_answer("20", request))) == "5d6+1 gives 20 on 5 dice + 1 = 21"
