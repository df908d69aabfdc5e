from tests.support.play import Play
from woundbook_rules.entry.parser import parse
from woundbook_rules.forecast.danger import danger_in
from woundbook_rules.forecast.recap import recap


def warnings(play, line):
    return [danger.text for danger in danger_in(play.game, parse(line, play.game).action)]


def test_bleeding_warns_only_of_a_wait_that_reaches_below_zero():
    play = Play("wounds", "add Osric hp=21", "3p", "2p", "6b")  # 10 left, and 4 more each half hour
    assert warnings(play, "wait 89m") == []
    assert warnings(play, "wait 90m") == ["Osric will start dying at 09:30."]
    assert warnings(play, "hit 20s") == []


def test_a_warning_names_the_effect_whose_end_is_to_blame():
    play = Play("hp", "add Grog con=14", "level barbarian", "use rage", "hit 15")  # 3 + Con 4 rounds; 1 of 16 left
    assert warnings(play, "wait 1m") == ["Grog will start dying in 7 rounds, when Rage ends."]


def test_what_depends_on_dice_could_happen():
    assert warnings(Play("hp", "add Pip hp=5", "hit 6"), "wait 1m") == ["Pip could die in 9 rounds."]


def test_a_round_warns_only_if_it_could_be_the_last():
    assert warnings(Play("hp", "add Pip hp=5", "hit 6"), "round") == []
    assert warnings(Play("hp", "add Pip hp=5", "hit 14"), "round") == ["Pip could die in 1 round."]


def test_a_longer_time_warns_of_anyone_dying():
    assert warnings(Play("hp", "add Pip hp=5", "hit 6"), "wait 3r") == ["Pip is dying, and gets worse each round."]


def test_foes_give_no_warning():
    assert warnings(Play("hp", "add Pip", "foe Rat hp=5", "hit 6"), "wait 1h") == []


def test_a_recap_begins_with_the_dying():
    lines = recap(Play("hp", "add Osric", "hit 3", "add Pip", "hit 12").game)
    assert lines == ["Pip: −2 of 10 hp, dying. Dead in 8 rounds unless stable.", "Osric: 7 of 10 hp."]


def test_a_recap_names_only_those_with_something_pending():
    (line,) = recap(Play("wounds", "add Pip", "add Osric hp=21", "3p", "foe Rat", "1s").game)
    assert line.startswith("Osric: 18 of 21")
    assert "in 30 min" in line
