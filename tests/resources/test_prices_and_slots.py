"""Prices, weights and body slots, worked out from the 3.5 SRD."""

import pytest

from woundbook_rules.content.library import library_of
from woundbook_rules.model.build import Gear
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.sheet.gear import possessions

LIBRARY = library_of(Homebrew())


def price(name, **make):
    return possessions((Gear(LIBRARY.items.require(name).name, **make),), LIBRARY)[0].value


@pytest.mark.parametrize("name", ["Mantle of faith", "Mantle of spell resistance"])
def test_a_mantle_takes_the_place_of_a_cloak_and_weighs_nothing(name):
    mantle = LIBRARY.items.require(name)
    assert (mantle.slot, mantle.weight) == ("shoulders", 0)


@pytest.mark.parametrize("name", ["Shuriken", "Arrows"])
@pytest.mark.parametrize(
    ("make", "extra"),
    [
        ({"masterwork": True}, 6),
        ({"enhancement": 1}, 6 + 2000 / 50),
        ({"material": "adamantine"}, 60),
        ({"material": "silver"}, 2),
    ],
)
def test_a_shuriken_is_priced_as_ammunition(name, make, extra):
    assert price(name, **make) == pytest.approx(price(name) + extra)


@pytest.mark.parametrize(
    ("make", "gold"),
    [
        ({"masterwork": True}, 100 + 600),
        ({"enhancement": 1}, 100 + 600 + 2 * 2000),
        ({"material": "silver"}, 100 + 180),
        ({"material": "mithral"}, 100 + 10 * 500),
    ],
)
def test_a_double_weapon_pays_for_both_ends(make, gold):
    assert price("Two-bladed sword", **make) == gold


@pytest.mark.parametrize(
    ("name", "material", "gold"),
    [
        ("Crowbar", "mithral", 2 + 5 * 500),
        ("Arrows", "mithral", 0.05 + 0.15 * 500),
        ("Longsword", "mithral", 15 + 4 * 500),
        ("Oar", "darkwood", 2 + 10 * 10),
        ("Heavy wooden shield", "darkwood", 7 + 150 + 10 * 10),
    ],
)
def test_mithral_and_darkwood_are_priced_by_the_pound(name, material, gold):
    assert price(name, material=material) == pytest.approx(gold)
