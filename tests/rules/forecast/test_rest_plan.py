"""Planning a rest while its dice come in."""

from tests.support.play import Play
from woundbook_rules.actions.time import Rest
from woundbook_rules.base.clock import DAY
from woundbook_rules.base.rolls import Answer
from woundbook_rules.forecast.rest_plan import RestPlan
from woundbook_rules.model.regimen import Healer, Regimen

CARED = Regimen(healer=Healer(bonus=9))


def points(course):
    return [day.report.after.creatures[0].health.points for day in course.days]


def test_missing_dice_give_the_range_from_worst_luck_to_best():
    plan = RestPlan(Play("levels", "add Ada con=14", "hit 12").game, Rest(None, CARED), {})
    assert (points(plan.best), points(plan.worst), plan.days_rolled) == ([5, 0], [8, 4, 0], 0)


def test_the_days_whose_dice_are_in_can_be_kept():
    game, answers = Play("levels", "add Ada con=14", "hit 22").game, {}
    for face in (12, 2, 3):
        answers[RestPlan(game, Rest(5, CARED), answers).missing[0][1].key] = Answer((face,))
    plan = RestPlan(game, Rest(5, CARED), answers)
    kept = plan.outcome(plan.days_rolled).game
    assert (kept.seconds, kept.creatures[0].health.points) == (2 * DAY, 22 - 6 - 4)


def test_a_die_stays_with_its_day_when_an_earlier_day_changes():
    game, answers = Play("levels", "add Ada con=14", "hit 22").game, {}
    RestPlan(game, Rest(2, CARED), answers, die=lambda sides: 1)
    changed = RestPlan(game, Rest(2, CARED, by_day={(0, 1): Regimen("strenuous")}), answers)
    assert (changed.missing, points(changed.best)) == ([], [22, 18])


def test_a_fatal_rest_is_seen_beforehand():
    plan = RestPlan(Play("wounds", "add Ada hp=21", "3p").game, Rest(7), {})
    assert plan.best.halted == "Ada is dying."
