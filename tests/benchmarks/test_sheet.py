from tests.support.characters import Hero
from woundbook_rules.base.record import replace
from woundbook_rules.building.todo import to_do
from woundbook_rules.sheet.sheet import Injury, sheet_of


def veteran():
    hero = Hero("human", "cleric 10, wizard 5, fighter 5", "str=16 dex=14 con=14 int=16 wis=20")
    hero.equip("+3 full plate", "+2 longsword", "heavy steel shield", "cloak of resistance +3")
    hero(*(f"ranks {skill} 10" for skill in ("heal", "concentration", "spellcraft", "climb", "ride", "diplomacy")))
    hero(*(f"feat {feat}" for feat in ("power attack", "cleave", "iron will", "toughness", "weapon focus longsword")))
    return hero(*(f"gain keepsake {number}" for number in range(40)), "effect haste", "effect bless")


def test_a_whole_level_20_sheet_after_an_edit(benchmark):
    being = veteran().being()

    def work_out():
        sheet = sheet_of(
            replace(being.creature.build), being.creature.status, being.game.homebrew, Injury(-2, "Wounded")
        )
        figures = [sheet.figure(key) for key in ("hp_max", "ac", "touch", "flat_footed", "fort", "ref", "will", "init")]
        return figures, sheet.skills, sheet.attacks, sheet.casters, sheet.uses, sheet.defenses, to_do(sheet)

    assert benchmark(work_out)[0][0].total > 100
