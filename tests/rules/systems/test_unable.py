"""Those who are awake but cannot act, and those who are on the ground."""

import pytest

from tests.support.play import Play
from woundbook_rules.base.errors import Refusal
from woundbook_rules.systems.save.steps import actions_left

ADA = "add Ada level=4 hp=40"


@pytest.mark.parametrize("cause", ["effect stunned", "effect paralyzed", "ability str -10"])
def test_whoever_cannot_act_has_no_actions_under_the_damage_save(cause):
    being = Play("save", ADA, cause).being()
    report = being.system.report(being)
    assert (report["actions"], report["double_actions"]) == (0, False)
    assert "Two actions" not in being.standing.follows
    for line in ("act", "sprint"):
        with pytest.raises(Refusal, match="cannot act now"):
            Play("save", ADA, cause, line)


@pytest.mark.parametrize("line", ["stand", "stand up"])
@pytest.mark.parametrize("falls", [["save 15 = 10"], ["effect prone"], ["save 15 = 10", "effect prone"]])
def test_one_action_gets_up_from_any_fall(falls, line):
    being = Play("save", ADA, *falls, line).being()
    assert not being.is_a("prone")
    assert actions_left(being) == 1


def test_a_helpless_healer_gives_no_care_and_the_rest_goes_on():
    play = Play("hp", "add Bo heal=30", "effect paralyzed", ADA, "hit 20", "rest 1 care by Bo")
    assert play.being().system.damage(play.being()) == 20 - 2 * 4


def test_the_paralyzed_are_moved_and_do_not_exert_themselves():
    assert Play("levels", ADA, "effect paralyzed", "exert").history.journal[-1].text == "Ada is moved."
