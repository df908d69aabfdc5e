"""The coverage script, on a made-up folder."""

import json

import pytest

from tests.audit.coverage import EXCEPTIONS, audit, main
from tests.audit.wording import harms_in

LISTED = json.loads(EXCEPTIONS.read_text(encoding="utf-8"))
ROWS = {"": "Medium Undead", "Hit Dice:": "2d12 (13 hp)", "Armor Class:": "14", "Saves:": "Fort +0, Ref +2, Will +5"}
PARALYSIS = "**Paralysis (Ex):** Its victim must save or be paralyzed."
SNEEZE = "**Sneeze (Su):** The spray deals 2d6 points of acid damage."


def folder_with(folder, *abilities, name="Ghoul", armor="14"):
    rows = "".join(
        f"<tr><th>{lead}</th><td>{cell}</td></tr>" for lead, cell in (ROWS | {"Armor Class:": armor}).items()
    )
    files = {
        "monsters/monsters-g.md": [f"## {name}", f"<table>{rows}</table>", "### Combat", *abilities],
        "spells/f.md": ["## Fireball", "**Level:** 3", "It deals 5d6 points of fire damage."],
    }
    for path, lines in files.items():
        (folder / path).parent.mkdir()
        (folder / path).write_text("\n\n".join(lines), encoding="utf-8")
    return folder


def test_what_is_played_passes(tmp_path, capsys):
    assert main([str(folder_with(tmp_path, PARALYSIS, "**Hide (Ex):** It is immune to fire damage."))]) == 0
    report = capsys.readouterr().out
    assert "saves: 1 of 1" in report
    assert "Abilities: 2 read, 1 harm, heal or impose a condition, 1 played, 0 not" in report
    assert "Spells: 1 read, 1 harm, heal or impose a condition, 1 played, 0 not" in report


def test_an_unplayed_ability_fails_and_listing_it_does_not_lift_the_limit(tmp_path):
    folder, too_many = folder_with(tmp_path, PARALYSIS, SNEEZE), "1 of 3 are not played, which is over 5%."
    assert main([str(folder)]) == 1
    assert audit(folder, LISTED)[1] == ["Not played: Ghoul: Sneeze (damage)", too_many]
    assert audit(folder, LISTED | {"exceptions": {"Too rude": ["Ghoul: Sneeze"]}})[1] == [too_many]


@pytest.mark.parametrize(
    ("change", "line"), [({"armor": "15"}, "  Ghoul: ac 14 for 15"), ({"name": "Snark"}, "  Snark: not found")]
)
def test_a_wrong_or_missing_monster_is_named(tmp_path, change, line):
    lines, faults = audit(folder_with(tmp_path, **change), LISTED)
    assert line in lines
    assert faults == ["Under 95% of the stat blocks are right."]


@pytest.mark.parametrize(
    ("text", "harms"),
    [
        ("The toad heals 3 points of damage.", {"healing"}),
        ("Foes take 1d4 points of damage and are stunned.", {"damage", "condition"}),
        ("It does not take 1d6 points of damage from a fall.", set()),
        ("If it is stunned, the light goes out.", set()),
        ("It deals 2d6 points of damage to wooden objects.", set()),
    ],
)
def test_a_mention_is_not_a_harm(text, harms):
    assert harms_in(text) == harms
