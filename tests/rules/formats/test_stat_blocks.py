import re
import textwrap

import pytest

from tests.support.sources import COLUMNS, LATE, PARAGRAPH, TABLE, figures, only, sheet
from woundbook_rules.base.errors import Refusal
from woundbook_rules.formats.sources import read_text
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.sheet.bare import with_figures
from woundbook_rules.sheet.sheet import RESTED, Injury, sheet_of

STYLES = pytest.mark.parametrize("text", [TABLE, PARAGRAPH, LATE], ids=["table", "paragraph", "late"])


def wrapped(width):
    return lambda text: "\n".join(textwrap.fill(line, width) for line in text.splitlines())


MANGLINGS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "title case": str.title,
    "narrow": wrapped(28),
    "wide": wrapped(70),
    "one line": lambda text: " ".join(text.split()),
    "double spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "old line ends": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs": lambda text: text.replace(": ", ":\t").replace("; ", ";\t"),
    "minus signs": lambda text: re.sub("[-–]", "−", text),
    "title and page": lambda text: f"Saturday's foes\n=====\n\n{text}\nPage 12\n",
    "forum": lambda text: "[quote]" + re.sub(r"(?m)^([A-Z][\w/]+:?)", r"[b]\1[/b]", text) + "[/quote]",
    "markdown": lambda text: re.sub(r"(?m)^([A-Z][\w/]+:?)", r"> **\1**", text),
    "pdf": lambda text: text.replace("fl", "ﬂ").replace("natural", "natu-\nral").replace("×", "\uf0b4"),
    "terminal": lambda text: re.sub(r"(?m)^(.+)$", "\x1b[32m\\1\x1b[0m", text),
    "no colons": lambda text: text.replace(":", ""),
    "values below": lambda text: text.replace(": ", ":\n"),
}


def names(text):
    return [arrival.name for arrival in read_text(text, Homebrew()).arrivals]


def refusal(text):
    with pytest.raises(Refusal) as raised:
        read_text(text, Homebrew())
    return str(raised.value)


def with_attack(line):
    return sheet(only(re.sub(r"Attack: Great.*\nFull Attack: .*", f"Full Attack: {line}", TABLE))).attacks


@STYLES
def test_every_printed_figure_is_kept(text):
    arrival = only(text)
    found, details = figures(sheet(arrival)), arrival.build.details
    skills = found.pop("skills")
    assert (arrival.name, arrival.side, arrival.remarks) == ("Bog Warden", "foe", ())
    assert found == {
        "size": "large",
        "level": 6,
        "scores": [21, 12, 17, 7, 5, 9],
        "hp_max": 48,
        "ac": 18,
        "touch": 10,
        "flat_footed": 17,
        "armor": 8,
        "fort": 8,
        "ref": 3,
        "will": -1,
        "init": 5,
        "speed": 40,
        "bab": 6,
        "grapple": 15,
        "defenses": ["DR 5/cold iron", "Fast healing 2", "Resist acid 10", "SR 14"],
        "immune": [],
        "attacks": [
            ((11, 6), "3d6+7", "×3", ("S",), False),
            ((5,), "1d6+2 + 1d4 acid", "×2", ("B", "P", "S"), False),
            ((6,), "1d8+5", "×2", ("P",), True),
        ],
    }
    assert (skills["Hide"], skills["Move Silently"], skills["Swim"]) == (-2, 4, 13)
    assert [feat.title for feat in arrival.build.feats] == [
        "Improved Initiative",
        "Toughness",
        "Weapon Focus (greataxe)",
    ]
    assert (details.type, details.challenge, details.alignment) == ("Giant (aquatic)", "5", "Neutral evil")
    assert "drag under" in details.notes.lower()
    assert "swim 20 ft." in details.notes


@STYLES
@pytest.mark.parametrize("mangling", MANGLINGS)
def test_text_as_people_bring_it_reads_the_same(text, mangling):
    clean, mangled = only(text), only(MANGLINGS[mangling](text))
    assert mangled.name.lower() == "bog warden"
    assert figures(sheet(mangled)) == figures(sheet(clean))
    assert mangled.build.feats == clean.build.feats
    assert mangled.remarks == ()


def test_totals_move_with_scores_size_and_wounds():
    build = only(TABLE).build
    weaker = sheet_of(with_figures(build, {"str": "17", "con": "13", "dex": "8"}), RESTED, Homebrew())
    assert [weaker.figure(key).total for key in ("hp_max", "fort", "ac", "init", "grapple")] == [36, 6, 16, 3, 13]
    # Strength +3 in place of +5: one and a half times for the axe, half for the bite.
    assert [(attack.bonuses, str(attack.damage)) for attack in weaker.attacks[:2]] == [
        ((9, 4), "3d6+4"),
        ((3,), "1d6+1"),
    ]
    smaller = sheet_of(with_figures(build, {"size": "medium"}), RESTED, Homebrew())
    assert [smaller.figure(key).total for key in ("ac", "grapple", "skill:Hide")] == [19, 11, 2]
    hurt = sheet_of(build, RESTED, Homebrew(), Injury(-2))
    assert (hurt.attacks[0].bonuses, hurt.figure("fort").total) == ((9, 4), 8)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: text.replace("\t", "    "),
        lambda text: "\n".join(f"| {line.replace(chr(9), ' | ')} |" for line in text.splitlines()),
        lambda text: text.replace(":\t", ": "),
        lambda text: text.replace(":", ""),
        lambda text: text.replace("Cha 8\t", "Cha 8\n").replace("Dex), touch 15", "Dex),\ntouch 15"),
        lambda text: "<html><table><tr><td>" + text.replace("\t", "</td><td>").replace("\n", "</td></tr><tr><td>"),
    ],
    ids=["tabs", "spaces", "bars", "labels joined", "no colons", "wrapped", "web page"],
)
def test_a_table_gives_a_creature_for_each_column(change):
    spark, lantern = read_text(change(COLUMNS), Homebrew()).arrivals
    assert (spark.name, lantern.name) == ("Fen Spark", "Fen Lantern")
    assert (spark.build.details.challenge, lantern.build.details.challenge) == ("1/4", "2")
    first, second = figures(sheet(spark)), figures(sheet(lantern))
    assert [first[key] for key in ("size", "hp_max", "ac", "grapple")] == ["tiny", 3, 15, -12]
    assert [second[key] for key in ("size", "hp_max", "ac", "grapple")] == ["small", 19, 14, -4]
    assert (first["scores"], second["scores"]) == ([3, 17, None, 4, 10, 8], [8, 15, None, 6, 10, 12])
    assert second["attacks"] == [((1, 1), "1d4−1", "×2", ("B",), False)]
    assert [feat.name for feat in lantern.build.feats] == ["Dodge"]


def test_columns_that_cannot_be_told_apart_are_refused():
    assert "2 creatures side by side" in refusal(COLUMNS.replace("\t", " "))
    assert "“Initiative:” has 3 entries for 2 creatures" in refusal(COLUMNS.replace("+3\t+2", "+3\t+2\t+1"))


@pytest.mark.parametrize("gap", ["", "\n"])
def test_blocks_of_all_styles_follow_one_another(gap):
    texts = [LATE.replace("BOG", "MIRE"), TABLE, PARAGRAPH.replace("Bog", "Fen"), COLUMNS, LATE, TABLE]
    assert names(gap.join(texts)) == [
        "Mire Warden",
        "Bog Warden",
        "Fen Warden",
        "Fen Spark",
        "Fen Lantern",
        *["Bog Warden"] * 2,
    ]


def test_a_broken_block_is_named_and_the_rest_are_kept():
    broken = TABLE.replace("Bog Warden", "Half a warden").partition("Saves")[0]
    reading = read_text(f"{TABLE}\n{broken}\n{LATE}", Homebrew())
    assert len(reading.arrivals) == 2
    assert reading.problems == (
        "“Half a warden” was not read. It is not a whole stat block: it has no ability scores that can be read.",
    )


def test_a_typed_character():
    arrival = only(
        "Old Maud: Female human Ftr2; CR 2; Medium-size humanoid; HD 2d10+4; 19 hp; Init +1; Spd 20 ft.; "
        "AC 17 (11 touch, 16 flatfooted); BAB +2; Atk +5 melee (1d8+2/19-20, longsword); "
        "Fortitude +5, Reflex +1, Will +0; STR: 15 (+2) DEX: 12 (+1) CON: 14 (+2) INT: 10 WIS: 10 CHA: 8"
    )
    found = figures(sheet(arrival))
    assert arrival.name == "Old Maud"
    assert [found[key] for key in ("hp_max", "ac", "touch", "flat_footed", "ref", "grapple")] == [19, 17, 11, 16, 1, 4]
    assert found["scores"] == [15, 12, 14, 10, 10, 8]
    assert "Female human Ftr2" in arrival.build.details.notes
    assert arrival.remarks == ("Its Armor Class is not itemized, so 6 of it counts as armor.",)


def test_blocks_with_no_type_are_told_apart_and_say_what_is_assumed():
    block = "{}\nhp {}, AC 12\nStr Dex Con Int Wis Cha\n11 14 10 9 10 8\n"
    first, second = read_text(block.format("Cutpurse", 5) + block.format("Lookout", 7), Homebrew()).arrivals
    assert [(found.name, figures(sheet(found))["hp_max"]) for found in (first, second)] == [
        ("Cutpurse", 5),
        ("Lookout", 7),
    ]
    assert figures(sheet(second))["scores"] == [11, 14, 10, 9, 10, 8]
    assert "No size is given, so it is Medium." in first.remarks
    assert "No Hit Dice are given, so it counts as having 1." in first.remarks


def test_a_list_with_one_figure_to_a_line():
    arrival = only(
        "Name: Grukk\nRace: Half-orc\nLevel: 3\nSize: Medium\nHP: 34\nAC: 16\nTouch: 12\nFlat-Footed: 14\n"
        "Fortitude: +5\nReflex: +3\nWill: +1\nStrength: 18 (+4)\nDexterity: 14 (+2)\nConstitution: 15 (+2)\n"
        "Intelligence: 8 (-1)\nWisdom: 10 (+0)\nCharisma: 6 (-2)\nFeats:\n- Power Attack\n- Cleave\n"
        "Skills:\nClimb: +7\nJump: +9\n"
    )
    found = figures(sheet(arrival))
    assert (arrival.name, found["scores"], found["skills"]["Jump"]) == ("Grukk", [18, 14, 15, 8, 10, 6], 9)
    assert [found[key] for key in ("level", "hp_max", "touch", "flat_footed", "ref", "will")] == [3, 34, 12, 14, 3, 1]
    assert [feat.name for feat in arrival.build.feats] == ["Power Attack", "Cleave"]


@pytest.mark.parametrize(
    "text",
    [
        LATE.replace("hp 48 (6 HD); fast healing 2; DR 5/cold iron\n", "").replace(
            "CR 5\n", "CR 5\nhp 48 (6 HD); fast healing 2; DR 5/cold iron\n"
        ),
        LATE.replace("Abilities Str", "TACTICS\nBase Statistics AC 15; Str 17, Dex 12, Con 13\nSTATISTICS\nStr"),
        LATE + "When raging:\nAC 16, touch 8\nhp 60 (6 HD)\nMelee axe +13 (3d6+10)\nAbilities Str 25, Con 21\n",
        TABLE + "It hunts at dusk. A Medium animal is dragged under, and has AC 5 there.\n",
        TABLE.replace("Bog Warden", "Bog Warden (CR 5)"),
    ],
    ids=["hit points on top", "tactics", "rage", "a size in prose", "rating in brackets"],
)
def test_layouts_of_published_adventures(text):
    arrival = only(text)
    assert (arrival.name, figures(sheet(arrival))) == ("Bog Warden", figures(sheet(only(TABLE))))


def test_a_second_melee_line_is_another_routine():
    attacks = only(LATE.replace("Ranged", "Melee 2 slams +10 each (1d6+5)\nRanged")).build.attacks
    assert [attack.name for attack in attacks] == ["Greataxe", "Bite", "Slam", "Javelin"]
    assert attacks[1].routine != attacks[2].routine


def test_a_name_that_looks_like_a_label():
    second = PARAGRAPH.replace("Bog Warden", "Sergeant: Female giant")
    assert names(PARAGRAPH + second + TABLE.replace("Bog", "Treasure")) == ["Bog Warden", "Sergeant", "Treasure Warden"]


def test_figures_in_the_prose_change_nothing():
    raging = "\nRage (Ex): AC 16, touch 8; hp 60; Fort +10; Str 25, Dex 12, Con 21, Int 7, Wis 5, Cha 9; DR 9/magic\n"
    arrival = only(TABLE + raging)
    assert figures(sheet(arrival)) == figures(sheet(only(TABLE)))
    assert raging.strip() in arrival.build.details.notes


@pytest.mark.parametrize(
    ("dice", "level", "hit_points"),
    [
        ("1/2 d8 (2 hp)", 1, 2),
        ("½d8+1 (3 hp)", 1, 3),
        ("4d8+19 plus 4d12+16 (79 hp)", 8, 79),
        ("6d8+6d8+72 (130 hp)", 12, 130),
        ("72d8+1,080 (1,404 hp)", 72, 1404),
        ("3d8+3", 3, 16),
    ],
)
def test_hit_dice(dice, level, hit_points):
    found = figures(sheet(only(TABLE.replace("6d8+21 (48 hp)", dice))))
    assert (found["level"], found["hp_max"]) == (level, hit_points)


def test_a_missing_touch_ac_follows_from_the_parts():
    found = figures(sheet(only(re.sub("Armor Class.*", "AC: 22 (–1 size, +1 Dex, +8 natural, +4 profane)", TABLE))))
    assert (found["ac"], found["touch"], found["flat_footed"]) == (22, 14, 21)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2 claws +9 melee (1d6+5) and bite+4 melee (1d8+2)", [("Claw", (9, 9), "1d6+5"), ("Bite", (4,), "1d8+2")]),
        ("2 hooves +25 (5d10+7) melee", [("Hoof", (25, 25), "5d10+7")]),
        ("+1 longbow (+4 Str bonus) +9/+4 ranged (1d8+5)", [("+1 longbow (+4 Str bonus)", (9, 4), "1d8+5")]),
        ("Kama +7/+7/+2 melee (1d6+5)", [("Kama", (7, 7, 2), "1d6+5")]),
        ("Club +7/+4 melee (1d6)", [("Club", (7,), "1d6"), ("Club (2nd)", (4,), "1d6")]),
        ("Chill touch +4 melee touch (1d6 Str)", [("Chill touch", (4,), "—")]),
        ("Spark +4 ranged touch (2d8 electricity)", [("Spark", (4,), "2d8 electricity")]),
        ("Bites +4 melee (1)", [("Bites", (4,), "1")]),
    ],
)
def test_attack_lines(line, expected):
    assert [(attack.name, attack.bonuses, attack.damage_text) for attack in with_attack(line)] == expected


def test_a_weapon_overcomes_what_its_name_says():
    assert with_attack("+1 cold iron longsword +9 melee (1d8+6)")[0].qualities == {"magic", "cold iron"}


def test_feats_in_the_printed_figures_are_not_counted_twice():
    feats = "Improved CriticalB (greataxe), Improved Natural Armor, Toughness (2)"
    arrival = only(TABLE.replace("7/×3", "7/19–20/×3").replace("Improved Initiative, Toughness", feats))
    found = sheet(arrival)
    assert (found.attacks[0].threat, found.figure("armor").total, found.figure("hp_max").total) == (19, 8, 48)
    assert [feat.name for feat in arrival.build.feats].count("Toughness") == 2


def test_what_is_not_understood_is_told_and_kept():
    arrival = only(TABLE.replace("Full Attack: ", "Full Attack: Baleful stare or ").replace("Swim +13", "Swim well"))
    assert "“Baleful stare” was not understood" in arrival.remarks[0]
    assert "“Swim well” has no total" in arrival.remarks[1]
    assert "Baleful stare" in arrival.build.details.notes
    assert "Swim well" in arrival.build.details.notes


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (LATE.replace("Grp +15", "CMB +12; CMD 23"), "Pathfinder"),
        ("Imp\nTiny fiend\nArmor Class 13\nHit Points 10 (3d4+3)\nSenses passive Perception 11", "the 5th edition"),
        ("Brigand\nArmor Class: 7\nHit Dice: 1\nTHAC0: 19", "the 1st or 2nd edition"),
    ],
)
def test_another_game_is_named(text, game):
    assert f"a stat block for {game}," in refusal(text)


def test_the_third_edition_is_read_with_a_remark():
    arrival = only(TABLE.replace("Space/Reach: 10 ft./10 ft.", "Face/Reach: 5 ft. by 5 ft./10 ft."))
    assert "3.0 edition" in arrival.remarks[0]


def test_what_is_no_creature_says_what_is_missing():
    assert "no hit points, Armor Class or ability scores" in refusal("Buy milk, and dice.")
    assert "no Armor Class that" in refusal(re.sub("Armor Class.*\n", "", TABLE))
    assert "Strength is 999" in refusal(TABLE.replace("Str 21", "Str 999"))
    assert "at most 1,000 Hit Dice" in refusal(TABLE.replace("6d8+21", "6000d8"))
