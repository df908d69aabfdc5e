import pytest

from tests.support.play import Play
from woundbook_rules.actions.homebrew import SaveHomebrew
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Roller
from woundbook_rules.content.library import library_of
from woundbook_rules.formats import game_file
from woundbook_rules.formats.character_file import export_character, read_game_file
from woundbook_rules.model.definitions import Feat, Item, Race, Skill, Synergy
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.play.play import play as play_action

SRD = library_of(Homebrew())
MAIL, SWORD = SRD.items.require("Chainmail"), SRD.items.require("Longsword")
STRONG_MAIL = replace(MAIL, armor=replace(MAIL.armor, bonus=9))
ARMORED = ("gain chainmail", "equip chainmail")
FIGURES = ("ac", "hp_max", "fort", "will", "speed", "bab", "skill:Heal", "skill:Swim")


def do(play, action):
    play.history.commit(play_action(play.game, action, Roller()))
    return play


def game_of(entries, *lines):
    play = Play("hp")
    for entry in entries:
        do(play, SaveHomebrew(entry))
    return play(*lines)


def saved(play):
    return read_game_file(export_character(play.being())).arrivals[0]


def figures(play, name):
    sheet = play.being(name).body
    attacks = [(attack.bonus_text, attack.damage_text) for attack in sheet.attacks]
    return [sheet.figure(key).total for key in FIGURES], attacks


def test_a_foe_does_not_rewrite_the_party():
    foe = saved(game_of([STRONG_MAIL], "foe Knight", *ARMORED))
    play = do(Play("hp", "add Brenna", *ARMORED), Import((foe,)))
    assert [play.being(name).body.figure("ac").total for name in ("Brenna", "Knight")] == [15, 19]
    assert "different item called Chainmail, so the one that arrives is Chainmail [imported]" in play.journal
    assert game_file.decode(game_file.encode(play.game)).game == play.game


@pytest.mark.parametrize(
    ("ours", "theirs", "lines"),
    [
        (
            [],
            [replace(SWORD, weapon=replace(SWORD.weapon, dice="3d8"))],
            ("gain longsword", "feat weapon focus longsword"),
        ),
        ([], [Item("Moon belt", rules=("+4 to ac",))], ("gain moon belt", "equip moon belt")),
        ([], [replace(STRONG_MAIL, name="Star mail", aliases=("Chainmail",))], ARMORED),
        ([], [replace(SRD.classes.require("Fighter"), hit_die=20)], ()),
        ([], [Race("Dwarf", speed=50)], ("race dwarf",)),
        ([], [Feat("Iron Will", rules=("+9 to will",))], ("feat iron will",)),
        ([], [Skill("Heal", ability="str", synergies=(Synergy("Swim"),))], ("level fighter",) * 6 + ("ranks heal 5",)),
        ([Race("Mossfolk", speed=20)], [Race("Mossfolk", speed=40)], ("race mossfolk",)),
        (
            [Feat("Bark", rules=("+1 to ac",)), Race("Mossfolk", feats=("Bark",))],
            [Feat("Bark", rules=("+5 to ac",)), Race("Mossfolk", feats=("Bark",))],
            ("race mossfolk",),
        ),
    ],
)
def test_both_sides_keep_their_figures(ours, theirs, lines):
    lines = ("level fighter", "level fighter", *lines)
    here, there = game_of(ours, "add Brenna str=16", *lines), game_of(theirs, "foe Knight str=16", *lines)
    before = figures(here, "Brenna")
    assert before != figures(there, "Knight")
    do(here, Import((saved(there),)))
    assert (figures(here, "Brenna"), figures(here, "Knight")) == (before, figures(there, "Knight"))
    homebrew = here.game.homebrew
    do(here, Import((saved(there),)))
    assert (here.game.homebrew, figures(here, "Knight 2")) == (homebrew, figures(there, "Knight"))


def test_arrivals_do_not_rewrite_each_other():
    mails = ([], [STRONG_MAIL], [replace(MAIL, armor=replace(MAIL.armor, bonus=7))])
    play = do(Play("hp"), Import(tuple(saved(game_of(mail, "foe Knight", *ARMORED)) for mail in mails)))
    assert [play.being(name).body.figure("ac").total for name in ("Knight", "Knight 2", "Knight 3")] == [15, 19, 17]


def test_a_renamed_class_keeps_its_spells():
    wizard = replace(SRD.classes.require("Wizard"), hit_die=8)
    play = do(Play("hp"), Import((saved(game_of([wizard], "add Mira int=14", "level wizard", "learn sleep")),)))
    play("prepare sleep", "cast sleep")
    assert "Mira casts Sleep" in play.journal


def test_an_entry_that_both_games_have_is_shared_and_a_house_rule_is_told():
    play = game_of([STRONG_MAIL], "add Brenna")
    do(play, Import((saved(game_of([STRONG_MAIL], "foe Knight", *ARMORED)), saved(Play("hp", "foe Page", *ARMORED)))))
    assert play.game.homebrew.items == (STRONG_MAIL,)
    assert "Page uses this game’s version of the item Chainmail." in play.journal
