"""What other character sheets get wrong."""

from tests.support.characters import Hero
from tests.support.play import Play


def test_a_penalty_is_never_stale():
    play = Play("levels", "add A con=14 attack=+5/1d8s climb=4 fort=3", "hit 6")
    assert (play.being().sheet.attacks[0].figure.total, play["skills"]["Climb"]) == (5, 4)
    play("hit 1")
    assert (play.being().sheet.attacks[0].figure.total, play["skills"]["Climb"], play["fort"]) == (3, 2, 3)


def test_a_penalty_counts_once():
    play = Play("levels", "add A climb=6", "hit 5", "check climb = 10")
    assert (play["skills"]["Climb"], play.outcome.rolls[0].total) == (4, 14)
    assert "−2 for wounds" in play.journal


def test_a_penalty_can_be_suspended():
    play = Play("levels", "add A", "hit 9", "effect ignore wounds 10r", "wait 9r")
    assert play["init", "points"] == (0, 9)
    assert play("round")["init", "points"] == (-4, 9)


def test_negative_levels_show_everywhere():
    hero = Hero("human", "cleric 5", "wis=16")
    keys = ("to_hit:unarmed", "fort", "ref", "will", "skill:Heal", "check:str", "init", "grapple")
    before, hit_points = hero.total(*keys), hero.total("hp_max")
    hero("negative 2")
    assert hero.total(*keys) == tuple(total - 2 for total in before)
    assert all(("2 negative levels", -2) in [(s.name, s.value) for s in hero.sheet.figure(key).sources] for key in keys)
    assert hero.total("hp_max", "caster_level:Cleric", "slots:Cleric 3") == (hit_points - 10, 3, 0)


def test_no_constitution_is_not_zero():
    play = Play("hp", "add A con=- level=3 hp=20")
    assert play["con", "fort", "hp"] == (None, 0, 20)
    assert "dead" not in play


def test_stacking():
    play = Play("hp", "add A", "effect Rope +2 circumstance to climb", "effect Pitons +2 circumstance to climb")
    assert play["skills"]["Climb"] == 4
    play("effect Gloves +2 enhancement to str", "effect bull's strength")
    figure = play.being().sheet.figure("str")
    assert figure.total == 14
    assert [(s.name, s.note) for s in figure.sources if not s.counted] == [("Gloves", "overridden by Bull's strength")]


def test_load_follows_strength():
    hero = Hero("human", "fighter 1", "str=14 dex=16", "gain 55 torches")
    assert (hero.sheet.load.weight, hero.sheet.load.burden) == (55, "light")
    hero("ability str -6")
    assert hero.sheet.load.burden == "heavy"
    assert hero.total("skill:Hide", "ac", "speed") == (3 - 6, 11, 20)


def test_power_attack_with_two_hands():
    hero = Hero("human", "fighter 3", "str=18", "feat power attack").equip("greatsword")
    assert hero.line("Greatsword") == "+7 2d6+6"
    assert hero("switch power attack 3").line("Greatsword") == "+4 2d6+12"


def test_a_spell_cast_again_runs_from_the_second_casting():
    hero = Hero("human", "cleric 1", "wis=12", "cast bless", "wait 6r", "cast bless", "wait 9r")
    assert hero.line("Unarmed strike") == "+1 1d3"
    assert hero("round").line("Unarmed strike") == "+0 1d3"
