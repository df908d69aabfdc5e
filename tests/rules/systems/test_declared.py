"""A system of the user's own: playing it, changing it, sharing it, and refusing a bad one."""

import random
from contextlib import suppress

import pytest

from tests.support.declared import GRIT
from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.actions.homebrew import DeleteHomebrew, SaveHomebrew
from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Roller
from woundbook_rules.content.built_in import built_in
from woundbook_rules.content.library import Offer, set_offer
from woundbook_rules.content.packs import Manifest, pack_of
from woundbook_rules.engine.being import beings
from woundbook_rules.engine.blow import Blow
from woundbook_rules.forecast.comparison import Comparison
from woundbook_rules.formats.game_file import Damaged, decode, encode
from woundbook_rules.formats.pack_file import checked, decode_pack, encode_pack
from woundbook_rules.model.definitions import DamageSystem, EffectDefinition
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.play.history import History
from woundbook_rules.play.play import play as play_action
from woundbook_rules.systems.reference import rules_in_brief

POOLS = ("grit", "body")
ADA = "add Ada level=2 hp=20 con=12 fort=3"


def do(play, action):
    play.history = History(play_action(play.game, action, Roller()).game)
    return play


def gritty(*lines):
    return do(Play("hp", ADA), SaveHomebrew(GRIT))("system Grit", *lines)


def test_its_bands_bring_their_penalties_and_conditions_and_take_them_away():
    play = gritty("hit 10")
    assert (play[POOLS], play.being().standing.title, play["grapple"]) == ((0, 12), "Winded −1", -1)
    assert (play("hit 6").being().sheet.figure("skill:Climb").total, "shaken" in play) == (-3 - 2, True)
    assert (play("heal 7")[POOLS], play["grapple"], "shaken" in play) == ((1, 12), 0, False)
    assert "shaken" not in gritty("hit 16", "system hp")


def test_its_timers_and_rest():
    play = gritty("hit 20", "wait 25m")
    assert play[POOLS] == (4, 2)
    assert play("rest 1 bed")[POOLS] == (10, 6)
    assert play("hit 30", "round = 10", "round = 2").dcs == [12]
    assert play.being().dead


def test_its_reference_is_read_from_its_lines():
    topics = rules_in_brief(gritty().being())
    assert "−3 on attacks and checks and shaken" in topics["Bands"]["Broken"]
    assert "Fortitude save to hold on, DC 10+times" in topics["Rules"]["Every round"]


def test_it_is_compared_with_the_rest():
    comparison = Comparison(gritty().being(), Dice.flat(5), Blow(), lambda sides: random.Random(1).randint(1, sides))
    list(comparison.work())
    tallies = comparison.tallies()
    assert list(tallies) == [*EVERY_SYSTEM, "grit"]
    assert [median for median, _ in tallies["grit"].figures[:2]] == ["2", "5"]


@pytest.mark.parametrize("other", EVERY_SYSTEM)
@pytest.mark.parametrize("blow", [3, 14, 40])
def test_a_change_of_system_keeps_who_is_dying_and_changing_back_loses_nothing(other, blow):
    play = gritty(f"hit {blow}")
    before = play.being()
    assert play(f"system {other}").being().dying == before.dying
    assert play("system grit").being().health == before.health


def test_it_can_be_edited_and_renamed_in_use_but_not_deleted():
    play = gritty("hit 12")
    do(play, SaveHomebrew(replace(GRIT, name="True grit", lines=("pool Grit: 50", *GRIT.lines[1:])), "Grit"))
    assert (play.game.system, play[POOLS]) == ("true-grit", (40, 10))
    assert decode(encode(play.game)).game == play.game
    with pytest.raises(Refusal, match="The game uses True grit"):
        do(play, DeleteHomebrew(DamageSystem, "True grit"))
    assert do(play("system hp"), DeleteHomebrew(DamageSystem, "True grit"))("hit 1").game.homebrew.systems == ()


def test_it_cannot_take_the_name_of_a_system_in_code():
    with pytest.raises(Refusal, match="already a damage system called Wounds"):
        do(Play("hp"), SaveHomebrew(replace(GRIT, name="Wounds")))


def test_a_game_copies_it_from_a_pack_with_the_effects_that_it_names():
    dizzy = EffectDefinition("Dizzy", rules=("-1 to AC",))
    system = replace(GRIT, lines=(*GRIT.lines, "band Reeling if body <= 2: Dizzy"))
    pack = pack_of(Manifest("grim", "Grim", "1"), Homebrew(systems=(system,), effects=(dizzy,)))
    entries = checked(decode_pack(encode_pack(pack))).entries
    set_offer(Offer(lambda: (*entries.systems, *entries.effects)))
    try:
        play = Play("hp", ADA, "system grit")
    finally:
        set_offer(Offer())
    play.history = History(decode(encode(play.game)).game)
    assert play("hit 20")["ac"] == 9
    do(play, SaveHomebrew(replace(dizzy, name="Giddy"), "Dizzy"))
    assert play.game.homebrew.systems[0].lines[-1].endswith(": Giddy")


def test_a_file_whose_system_is_broken_says_why():
    with pytest.raises(Damaged, match="no pool or count called “gravel”"):
        decode(encode(gritty().game).replace(b"lose amount grit", b"lose amount gravel"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("on damage: lose amount luck", "no pool or count called “luck”"),
        ("on sunrise: kill", "The events are damage"),
        ("on rest: regain amount body", "“amount” has no value in this line"),
        ("pool Luck: body", "“body” has no value in this line"),
        ("pool Luck if living: 3", "the last must have no condition"),
        ("pool Level: 3", "already means something"),
        ("count Marks", "drops at 10"),
        ("band Bad if body < 3: Wobbly", "no effect called “Wobbly”"),
        ("band Bad if wobbly", "Nothing is known of “while wobbly”"),
        ("on damage: become sleepy", "no state “sleepy”"),
        ("on change: kill", "cannot roll or kill"),
        ("every level hours: kill", "a plain length of time"),
        ("on damage: if hurt: [kill", "“]” is missing"),
        ("on damage: " + "if hurt: " * 9 + "kill", "nest at most"),
        ("heal quickly", "A line begins with pool"),
    ],
)
def test_a_malformed_system_is_refused_with_its_cause(line, cause):
    bad = replace(GRIT, lines=(*GRIT.lines, line))
    with pytest.raises(Refusal) as own:
        do(Play("hp"), SaveHomebrew(bad))
    with pytest.raises(Refusal) as packed:
        checked(decode_pack(encode_pack(pack_of(Manifest("grim", "Grim", "1"), Homebrew(systems=(bad,))))))
    assert all(str(caught.value).startswith("Grit: ") and cause in str(caught.value) for caught in (own, packed))


def test_it_needs_a_pool_and_somewhere_for_damage_to_go():
    for lines, cause in [((), "somewhere for damage to go"), (("pool Life: 5",), "on damage: lose amount life")]:
        with pytest.raises(Refusal, match=cause):
            do(Play("hp"), SaveHomebrew(DamageSystem("Bare", lines=lines)))


def test_setting_by_hand():
    play = gritty("state body=3")
    assert play[POOLS] == (10, 3)
    assert "0 to 12" in play.refusal("state body=13")
    assert "cannot be dying" in play.refusal("state dying=on")


@pytest.mark.parametrize("source", [GRIT, *built_in(DamageSystem)], ids=lambda entry: entry.name)
def test_a_system_with_words_changed_at_random_is_refused_or_plays(source):
    chance, words, played = random.Random(source.name), " ".join(source.lines).split(), 0
    for _ in range(150):
        lines = [line.split() for line in source.lines]
        line = chance.choice([line for line in lines if line[0] != "note"])
        line[chance.randrange(len(line))] = chance.choice((*words, *["", "0", "1d4", "level"] * 30))
        play = Play("hp", ADA, "foe Bones con=-", die=lambda sides: chance.randint(1, sides))
        with suppress(Refusal):
            do(play, SaveHomebrew(DamageSystem("Mine", lines=tuple(map(" ".join, lines)))))("system mine")
            played += 1
            for step in ("hit 9", "Ada: hit 30 crit", "Ada: heal 1d8+2", "wait 2h", "sleep", "system levels"):
                assert all(being.standing.title and being.bands is not None for being in beings(play(step).game))
    assert played > 5
