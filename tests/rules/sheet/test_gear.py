import pytest

from tests.support.characters import Hero
from woundbook_rules.actions.gear import AddGear, GiveGear
from woundbook_rules.building.coins import after_paying
from woundbook_rules.model.build import Gear


def porter(*lines, **more):
    return Hero("human", "fighter 1", "str=14", *lines, **more)


def equipped(hero):
    return [held.name for held in hero.sheet.gear if held.equipped]


def test_buying_and_selling():
    hero = porter("gain 20 gp", "buy longsword", "buy 3 torches", "buy torch")
    assert (hero.build.coins, hero.item("Torch").gear.quantity) == ({"gp": 4, "sp": 9, "cp": 6}, 4)
    assert "costs 50 gp" in hero.refusal("buy greatsword")
    assert hero("sell longsword").build.coins == {"gp": 11, "sp": 14, "cp": 6}


@pytest.mark.parametrize(
    ("purse", "copper", "left"),
    [({"pp": 1}, 1, {"gp": 9, "sp": 9, "cp": 9}), ({"sp": 25, "pp": 1}, 200, {"pp": 1, "sp": 5}), ({"cp": 3}, 3, {})],
)
def test_paying_makes_change(purse, copper, left):
    assert after_paying(purse, copper) == left


def test_coins_and_containers_weigh():
    hero = porter("gain 500 gp", "gain backpack", "gain bag of holding", "gain full plate")
    assert hero.sheet.load.weight == 10 + 2 + 15 + 50
    assert hero("stow full plate in backpack", "stow backpack in bag of holding").sheet.load.weight == 25
    assert "inside itself" in hero.refusal("stow bag of holding in backpack")
    assert hero("drop bag of holding").sheet.load.weight == 62


def test_small_gear_is_lighter():
    assert Hero("gnome", "fighter 1", "", "gain longsword", "gain backpack", "gain torch").sheet.load.weight == 3.5


def test_hands_and_slots_are_shared():
    hero = porter().equip("longsword", "heavy steel shield", "leather armor", "chainmail")
    assert equipped(hero) == ["Longsword", "Heavy steel shield", "Chainmail"]
    assert equipped(hero.equip("greatsword")) == ["Chainmail", "Greatsword"]
    rings = [f"Ring of protection +{bonus}" for bonus in (1, 2, 3)]
    assert equipped(porter().equip(*rings)) == rings[1:]


def test_mithral_is_a_class_lighter():
    hero = Hero("human", "fighter 1", "dex=20").do(
        AddGear(1, Gear("Breastplate", place="equipped", material="mithral"))
    )
    assert (hero.total("ac", "speed"), hero.sheet.load.check, hero.sheet.load.weight) == ((20, 30), -1, 15)


def test_a_potion_heals_and_is_gone():
    hero = porter(
        "gain 2 potions of cure light wounds", "hit 7", "drink potion of cure light wounds = 3", system="levels"
    )
    assert (hero["points"], hero.sheet.gear[0].gear.quantity) == (3, 1)
    assert not hero("drink cure light wounds = 8").sheet.gear


def test_any_spell_can_be_in_a_wand():
    hero = porter("add B").do(AddGear(1, Gear("Wand", spell="haste", charges=1)))("A: use wand on B")
    assert hero.being("B").creature.status.effects[0].ends_at == 5 * 6
    assert "used up" in hero.refusal("A: use wand")


def test_a_healers_kit_works_from_the_pack():
    hero = porter("gain healer's kit")
    assert (hero.sheet.has("healing kit"), hero.total("skill:Heal")) == (True, 2)
    assert not hero(*["use healer's kit"] * 10).sheet.has("healing kit")


def test_giving():
    hero = porter("gain arrows", "add B").do(GiveGear(1, 1, 2, 5))
    assert [creature.build.gear[0].quantity for creature in hero.game.creatures] == [15, 5]


@pytest.mark.parametrize(
    ("typed", "name", "gold"),
    [
        ("+1 longsword", "+1 longsword", 2315),
        ("Longsword +2", "+2 longsword", 8315),
        ("mwk dagger", "Masterwork dagger", 302),
        ("mithral chain shirt", "Mithral chain shirt", 1100),
        ("adamantine battleaxe", "Adamantine battleaxe", 3010),
        ("silver dagger", "Silver dagger", 22),
        ("+2 cold iron longsword", "+2 cold iron longsword", 10_330),
    ],
)
def test_an_item_is_named_with_its_make(typed, name, gold):
    assert Hero("human", "fighter 1", "", f"gain {typed}").item(name).value == gold
