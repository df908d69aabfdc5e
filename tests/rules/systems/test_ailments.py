"""The state is told truly under every system."""

import pytest

from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.engine.standing import Severity
from woundbook_rules.forecast.recap import recap
from woundbook_rules.formats.report import state_text

ADA = "add Ada level=4 hp=40"
AILMENTS = [
    ("ability str -10", "Helpless", "Str 0 of 10"),
    ("ability dex -30", "Paralyzed", "Dex 0 of 10"),
    ("ability wis -10", "Unconscious", "Wis 0 of 10"),
    ("effect petrified", "Petrified", "petrified"),
    ("ability con -8", "Near death", "Con 2 of 10"),
    ("set con=1", "Near death", "near death at Con 1"),
    ("ability int -1", "Weakened", "Int 9 of 10"),
    ("drain cha -2", "Drained", "Cha drained to 8 of 10"),
    ("negative 1", "Drained", "1 negative level"),
    ("poison dc 14 1d6 con / 2d6 con = 20", "Poisoned", "poisoned"),
]
every_system = pytest.mark.parametrize("system", EVERY_SYSTEM)


@every_system
@pytest.mark.parametrize(("line", "title", "words"), AILMENTS)
def test_whoever_ails_is_not_called_unhurt(system, line, title, words):
    play = Play(system, ADA, line)
    being = play.being()
    assert being.standing.title == title
    assert being.standing.severity >= Severity.HURT
    for text in (being.headline, recap(play.game)[0], state_text(play.game)):
        assert words.lower() in text.lower()
        assert "unhurt" not in text.lower()
    assert "Unhurt" not in (being.standing.short, play.history.journal[-1].after)


@every_system
def test_the_knocked_out_are_not_called_unhurt(system):
    being = Play(system, ADA, "state unconscious=on").being()
    assert (being.standing.title, being.standing.severity) == ("Unconscious", Severity.DOWN)
    assert "Unhurt" not in being.headline


@every_system
def test_the_bar_is_as_short_as_the_worst_loss_and_whole_again_after(system):
    play = Play(system, ADA, "effect bless", "ability con -8")
    assert play.being().standing.remaining == pytest.approx(0.2)
    assert play.history.journal[-1].trend == "worse"
    standing = play("ability con +8").being().standing
    assert (standing.title, standing.severity, standing.remaining) == ("Unhurt", Severity.UNHURT, 1)


def test_a_wound_keeps_its_name_unless_an_ailment_is_graver():
    play = Play("levels", ADA, "hit 5", "ability int -1")
    assert (play.being().standing.title, play.being().headline) == ("Wounded −2", "Wounded −2, 5 points, Int 9 of 10")
    standing = play("effect paralyzed").being().standing
    assert (standing.title, standing.detail.split(" · ")[0]) == ("Paralyzed", "Wounded −2")


def test_the_json_tells_of_damage_alone():
    assert Play("levels", ADA, "ability str -10")["level"] == Play("save", ADA, "negative 1")["step"] == "unhurt"


def test_a_ghouls_gauge_ends_where_the_ghoul_does():
    play = Play("levels", "monster ghoul", "hit 24")
    assert play.being().standing.detail == "24 of 24 points · 1 more destroys"
    assert play("hit 1").being().standing.title == "Destroyed"


@pytest.mark.parametrize(("system", "last"), [("levels", 24), ("hp", 12), ("wounds", 12), ("save", 2)])
def test_the_unliving_have_no_band_that_they_cannot_reach(system, last):
    assert Play(system, "monster ghoul").being().bands[-1].most == last


@pytest.mark.parametrize("system", ["levels", "wounds", "hp"])
def test_nonlethal_damage_alone_is_not_called_unhurt(system):
    being = Play(system, ADA, "subdual 3").being()
    assert (being.standing.title, being.standing.severity) == ("Sore", Severity.SLIGHT)
    assert "Unhurt" not in being.headline + being.standing.short
    assert "3 " in being.headline


@every_system
@pytest.mark.parametrize("former", ["levels", "hp"])
def test_the_slain_keep_their_damage_through_a_change_of_system(former, system):
    lines = (ADA, "state damage=200", f"system {system}")[: 2 + (system != former)]
    play = Play(former, *lines)
    slain = play.being()
    assert sum("Ada dies" in entry.text for entry in play.history.journal) == 1
    assert slain.dead
    assert slain.system.damage(slain) >= slain.system.thresholds(slain).drops
    raised = Play(former, *lines, "raise").being()
    assert raised.awake
    assert raised.system.damage(raised)
