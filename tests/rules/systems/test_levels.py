"""Damage Levels. A Medium creature with Constitution 12 has 5 points a level: out at 31, and dead at 41."""

import pytest

from tests.support.play import Play


def levels(*lines, figures="con=12 fort=3"):
    rules = [line for line in lines if line.startswith("rule")]
    return Play("levels", *rules, f"add Ada {figures}", *(line for line in lines if line not in rules))


@pytest.mark.parametrize(
    ("size", "figure"),
    [("fine", 1), ("diminutive", 1), ("tiny", 1), ("small", 2), ("medium", 4), ("large", 6), ("huge", 8)],
)
def test_points_a_level_are_the_size_figure_and_constitution(size, figure):
    assert levels(figures=f"size={size} con=16")["per_level"] == figure + 3


def test_a_level_holds_at_least_one_point():
    assert levels(figures="size=small con=4")["per_level"] == 1


@pytest.mark.parametrize(
    ("points", "level", "penalty"),
    [
        (0, "unhurt", 0),
        (5, "barely", 0),
        (6, "wounded", -2),
        (11, "wounded", -4),
        (20, "wounded", -8),
        (25, "wounded", -16),
        (26, "seriously", -16),
        (31, "unconscious", -16),
        (36, "brink", -16),
        (40, "brink", -16),
        (41, "dead", -16),
    ],
)
def test_the_ladder(points, level, penalty):
    assert levels(f"hit {points}")["level", "penalty"] == (level, penalty)


def test_ten_wounded_levels():
    play = levels("rule levels.penalties 1,2,3,4,5,6,7,8,9,10", "hit 55")
    assert play["level", "penalty"] == ("wounded", -10)
    assert play("hit 15")["level"] == "brink"
    assert "1 to 10" in play.refusal("rule levels.penalties 1,2,3,4,5,6,7,8,9,10,11")


def test_the_penalty_lowers_tasks_and_nothing_else():
    play = levels("hit 11", figures="con=12 fort=3 heal=6 attack=+5/1d8+2s")
    assert play["init", "grapple", "fort", "ref", "will", "ac"] == (-4, -4, 3, 0, 0, 10)
    assert play["skills"]["Heal"] == 2
    assert play.being().sheet.figure("check:str").total == -4


def test_exertion_costs_only_the_seriously_wounded_who_are_not_stable():
    assert levels("hit 25", "exert")["points"] == 25
    assert levels("hit 26", "exert", "exert")["points"] == 28
    assert levels("hit 26", "stabilize +0 = 15", "exert")["points"] == 26


def test_the_dying_gain_a_point_each_round_counted_from_the_blow():
    play = levels("wait 4s", "hit 31", "wait 5s")
    assert play["points"] == 31
    assert play("wait 1s")["points"] == 32
    assert play("wait 1d").game.seconds == 4 + 10 * 6
    assert "dead" in play
    assert play.outcome.halted == "Ada has died."


def test_a_natural_twenty_does_not_make_a_heal_check():
    play = levels("hit 31", "stabilize -6 = 20")
    assert "dying" in play
    assert "stable" in play("stabilize +14 = 1")


def test_there_is_nothing_to_stabilize_short_of_seriously_wounded():
    assert "does not need" in levels("hit 25").refusal("stabilize +9")


def test_magic_stabilizes_unless_switched_off():
    assert "stable" in levels("hit 34", "heal 1")
    assert "dying" in levels("rule levels.magic-stabilizes off", "hit 34", "heal 1")


def test_a_worse_level_ends_stability_but_a_like_one_does_not():
    assert "stable" in levels("hit 27", "stabilize +0 = 15", "set con=13")
    assert "dying" in levels("hit 27", "stabilize +0 = 15", "set con=10")


def test_healing_never_puts_off_waking():
    play = levels("hit 34", "stabilize +0 = 15", "wait 210m", "heal 1", "wait 30m")
    assert "unconscious" not in play
    play = levels("hit 34", "stabilize +0 = 15", "heal 3", "wait 59m")
    assert "unconscious" in play
    assert "unconscious" not in play("wait 1m")


def test_healed_out_of_the_brink_the_hours_start_then():
    play = levels("hit 38", "stabilize +0 = 15", "wait 10h", "heal 6", "wait 119m")
    assert "unconscious" in play
    assert "unconscious" not in play("wait 1m")


def test_a_daily_save_wakes_someone_at_the_brink_and_a_point_fells_them_again():
    play = levels("hit 39", "stabilize +0 = 15", "wait 2d = 15 16")
    assert play.dcs == [19, 19]
    assert "unconscious" not in play
    assert "unconscious" in play("hit 1")


def test_staying_conscious_ends_at_the_brink():
    play = levels("rule levels.stay-conscious on", "hit 35 = 17")
    assert play.dcs == [20]
    assert "unconscious" not in play
    assert "unconscious" in play("round")


def test_the_stable_and_awake_may_save_against_a_new_hit():
    play = levels("rule levels.stay-conscious on", "hit 31 = 20", "stabilize +0 = 15", "wait 1h", "hit 2 = 15")
    assert play.dcs == [18]
    assert "dying" in play
    assert "unconscious" not in play


def test_cheating_death_takes_a_save_for_each_point_and_a_kit():
    play = levels("rule levels.cheat-death on", "hit 43 = 20 20 20")
    assert play.dcs == [26, 27, 28]
    assert "kit" in play.refusal("stabilize +9")
    assert play("stabilize +9 kit = 14").dcs == [23]
    assert "stable" in play
    assert "dead" in play("hit 5 = 1")


def test_a_fall_in_constitution_past_the_brink_takes_the_saves_too():
    play = levels("rule levels.cheat-death on", "hit 34", "set con=10 = 20 20")
    assert play.dcs == [25, 26]
    assert "dead" not in play


def test_subdual_saves_stop_at_the_first_failure_and_the_unconscious_do_not_roll():
    play = levels("subdual 20 = 10 10")
    assert play.dcs == [13, 14]
    assert play("subdual 2").dcs == []
    assert "unconscious" in play("wait 299m")
    assert "unconscious" not in play("wait 1m")


def test_magic_removes_as_much_subdual_damage_as_was_rolled():
    assert levels("hit 2", "subdual 9", "heal 6")["points", "subdual"] == (0, 3)


@pytest.mark.parametrize(("activity", "left"), [("bed", 17), ("light", 18), ("strenuous", 20)])
def test_a_day_heals_by_activity(activity, left):
    assert levels("hit 20", f"rest 1 {activity}")["points"] == left


def test_a_quiet_day_starts_again_with_each_new_point():
    assert levels("hit 10", "wait 23h", "hit 1", "wait 23h")["points"] == 11
    assert levels("hit 10", "wait 23h", "hit 1", "wait 24h")["points"] == 9


def test_a_rest_day_is_not_also_a_quiet_day():
    assert levels("hit 20", "wait 12h", "rest 1", "wait 12h")["points"] == 17


def test_care_adds_its_die_and_herbs_only_on_a_success():
    assert levels("hit 20", "rest 1 care +5 herbs 4 = 10 3")["points"] == 20 - 3 - 3 - 4
    assert levels("hit 20", "rest 1 care +5 herbs 4 = 9")["points"] == 17


def test_care_lets_the_seriously_wounded_heal_until_the_next_point():
    play = levels("hit 30", "heal 1", "rest 1", figures="con=12")
    assert play["points"] == 29
    assert play("rest 1 light care +5 = 10 1")["points"] == 26
    assert play("hit 3", "rest 1")["points"] == 29


def test_the_least_healing_is_a_floor_under_the_day_and_care_comes_on_top():
    assert levels("hit 3", "rest 1 care +5 = 10 1", figures="con=4")["points"] == 2


def test_the_best_damage_reduction_stops_weapons_but_not_magic_or_exertion():
    play = levels("temp 3d8", "temp 5", figures="con=12 dr=2")
    assert play["dr"] == 3
    assert play("hit 5", "subdual 4", "hit 24m", "exert")["points", "subdual"] == (27, 1)


def test_a_hit_that_is_stopped_whole_leaves_stability():
    assert "stable" in levels("hit 31", "stabilize +0 = 15", "temp 2d6", "hit 2")


def test_without_constitution_there_is_no_subdual_damage_or_dying():
    play = levels("subdual 50", "hit 24", "exert", "wait 2d", figures="con=-")
    assert play["points", "subdual"] == (24, 0)
    assert "dead" in play("hit 1")


def test_the_standing_names_the_state_and_what_comes_next():
    standing = levels("hit 15", figures="con=14").being().standing
    assert (standing.title, standing.detail) == ("Wounded −4", "15 of 48 points · 4 more reach −8")
    assert levels("hit 38").being().standing.coming == "Dying: dead in 3 rounds"
