"""Blocks as people type them on forums and wikis, and as generators write them."""

import re

import pytest

from tests.support.play import Play
from tests.support.sources import LATE, TABLE, figures, only, sheet
from woundbook_rules.formats.sources import read_text
from woundbook_rules.formats.statblock.writer import stat_block
from woundbook_rules.model.homebrew import Homebrew

SCORES = "Str 12 Dex 16 Con 13 Int 10 Wis 11 Cha 8"


def typed(*lines, heading="Nib", hit_points="hp 20", armor="AC 17", scores=SCORES):
    return only("\n".join((heading, hit_points, armor, *lines, scores)))


def attacks(arrival):
    found = sheet(arrival).attacks
    return [(attack.name, attack.bonuses, attack.damage_text, attack.ranged) for attack in found if attack.arm.own]


@pytest.mark.parametrize("line", ["CR 3", "F/R/W +5/+5/+1", "Init +2"])
def test_a_number_before_the_scores_is_not_one_of_them(line):
    assert figures(sheet(typed(line)))["scores"] == [12, 16, 13, 10, 11, 8]


def test_scores_may_still_come_before_their_names():
    arrival = typed(scores="12 Str, 16 Dex, 13 Con, 10 Int, 11 Wis, 8 Cha")
    assert figures(sheet(arrival))["scores"] == [12, 16, 13, 10, 11, 8]


@pytest.mark.parametrize(
    "heading",
    [
        "Nib, male halfling Ftr2/Rog3",
        "Nib (male halfling fighter 2/rogue 3)",
        "Nib\nMale halfling fighter 2/rogue 3",
        "Nib\n\nHalfling Fighter 2 / Rogue 3",
        "Nib, male halfling\nFtr2/Rog3: CR 5",
        "Nib: Halfling Ftr2/Rog3; CR 5",
    ],
)
def test_race_and_class_stand_in_for_what_is_not_printed(heading):
    arrival = typed(heading=heading, hit_points="20 hp")
    found = figures(sheet(arrival))
    assert (arrival.name, found["size"], found["level"], found["bab"], found["hp_max"]) == ("Nib", "small", 5, 4, 20)
    assert "No base attack could be read, so it is that of its class levels." in arrival.remarks


def test_levels_are_not_counted_beside_an_unknown_class():
    assert sheet(typed(heading="Nib, male human Rog3/Knave2")).level == 1


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ({"heading": "Nib: CR 2; Size L (9 ft. tall);"}, "size", "large"),
        ({"hit_points": "hp 20 (3d10+6 HD)"}, "level", 3),
        ({"armor": "AC 17 (T 12, FF 15)"}, "flat_footed", 15),
        ({"armor": "AC 17 (banded +6, Dex +1)"}, "touch", 11),
        ({"armor": "AC 17 (10 + 3 Dex + 3 armor + 1 shield)"}, "armor", 3),
        ({"armor": "AC 17; Speed 8 squares"}, "speed", 40),
        ({"armor": "AC 17; Move 20 ft."}, "speed", 20),
        ({"armor": "AC 17; Fort +3, Refl +7, Will +1"}, "ref", 7),
        ({"armor": "AC / 17 / Touch / 12"}, "touch", 12),
        ({"armor": "AC 17\nImmune maze spells, poison"}, "immune", ["poison"]),
    ],
)
def test_other_ways_to_write_a_figure(text, key, value):
    assert figures(sheet(typed(**text)))[key] == value


@pytest.mark.parametrize(
    "lines",
    [
        "Attacks: Club +4, 1d6+1\nLight crossbow +6, 1d8, 19-20",
        "Attack: club +4 melee 1d6+1, or light crossbow +6 to hit, 1d8 damage",
        "Attack +4 melee (club, 1d6+1) or +6 ranged (1d8, crossbow, light)",
        "Melee* club +4 (1d6+1)\nRanged weapon light crossbow +6 (1d8)",
        "Weapons: Club +4 (1d6+1)\n\nLight cross-\nbow +6 (1d8)",
        "Club +4 (1d6+1)\nLight crossbow +6 (1d8)",
    ],
)
def test_other_ways_to_write_attacks(lines):
    assert attacks(typed(lines)) == [("Club", (4,), "1d6+1", False), ("Light crossbow", (6,), "1d8", True)]


def test_a_bonus_in_a_weapon_name_is_no_attack():
    arrival = typed("Attack: Greataxe +1 (Keen) +8 melee (1d12+2)")
    assert attacks(arrival) == [("Greataxe +1 (Keen)", (8,), "1d12+2", False)]


def test_skills_are_mended_and_prose_is_no_skill():
    arrival = typed("Skills Concen-\ntration +9, Ride (+7)\n*Nibs have a +4 racial bonus on Hide checks.")
    trained = {row.name: row.figure.total for row in sheet(arrival).skills if row.trained}
    assert trained == {"Concentration": 9, "Ride": 7}


def test_the_undead_have_no_constitution_rather_than_0():
    arrival = typed(heading="Nib\nMedium undead", scores=SCORES.replace("Con 13", "Con 0"))
    assert sheet(arrival).score("con") is None
    assert "A 0 for Constitution is taken as no score." in arrival.remarks


def test_hit_points_for_a_group_are_remarked_on_and_kept():
    arrival = typed(hit_points="hp 13, 11, 9")
    assert sheet(arrival).figure("hp_max").total == 13
    assert "13, 11, 9" in arrival.build.details.notes


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"(?m)^(AC|hp|Init|Fort)", r"<b>\1</b>", LATE).replace("\n", "<br>\n"),
        re.sub(r"(?m)^(AC|hp|Init|Fort)", r"<b>\1</b>", LATE),
        "{| class=x\n"
        + re.sub(r"(?m)^([\w /]+): ", r"|-\n! [[Page|\1]]:\n| ", TABLE).replace(" ft", "&nbsp;ft")
        + "|}",
        re.sub(r"(?m)^(Abilities|Saves|Full Attack): ", r"\1", TABLE),
    ],
    ids=["html", "html lines", "wiki", "cells run together"],
)
def test_page_source_reads_as_the_page(text):
    assert figures(sheet(only(text))) == figures(sheet(only(TABLE)))


def test_wrapped_columns_keep_their_sizes():
    text = (
        "\tPup\tHound\n\tSmall Outsider (Evil,\nFire)\tLarge Outsider (Evil, Fire)\n"
        "Hit Dice:\t1d8 (4 hp)\t4d8 (18 hp)\nArmor Class:\t11\t14\nFeats:\tDodge, Run\nTrack\n"
        f"Abilities:\t{SCORES}\t{SCORES}\n"
    )
    found = [(one.name, one.build.size, len(one.build.feats)) for one in read_text(text, Homebrew()).arrivals]
    assert found == [("Pup", "small", 2), ("Hound", "large", 1)]


def test_notes_that_repeat_the_type_copy_back_as_one_creature():
    first = only(f"Nib\nSmall Humanoid, 4th-Level Sorcerer\nHit Dice: 4d4 (14 hit points)\nAC: 14\n{SCORES}")
    assert figures(sheet(only(stat_block(first.name, first.build, first.homebrew)))) == figures(sheet(first))


def test_a_list_with_no_size_does_not_take_that_of_the_next_block():
    form, warden = read_text(f"Name: Nib\nHP: 20\nAC: 17\n{SCORES}\n\n{LATE}", Homebrew()).arrivals
    assert (form.build.size, form.build.details.challenge) == ("medium", "")
    assert (warden.name, warden.build.size) == ("Bog Warden", "large")


def test_regeneration_is_read():
    assert sheet(typed("SQ regeneration 5")).figure("regeneration").total == 5


def test_an_overridden_armor_class_keeps_its_parts():
    play = Play("hp", "add Bo dex=12", "level fighter", "gain chainmail", "equip chainmail", "override ac 20")
    block = stat_block("Bo", play.game.creatures[0].build, Homebrew())
    (parts,) = re.findall(r"Armor Class: 20 \((.*)\)", block)
    assert set(parts.split(", ")) == {"+1 Dex", "+5 armor", "+4 other"}
