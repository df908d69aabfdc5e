from tests.support.play import Play


def wizard(*lines):
    return Play("hp", "add Vic", "add Wiz int=18", *["level wizard"] * 5, *lines, die=lambda sides: 1)


def test_a_spell_may_begin_like_a_feat_that_its_caster_has():
    play = wizard("feat enlarge spell", "learn enlarge person", "cast enlarge person on Vic")
    assert "(1st-level slot" in play.journal
    assert "(2nd-level slot; Enlarge Spell" in play("cast enlarged enlarge person on Vic").journal


def test_metamagic_without_the_feat_names_the_feat():
    assert "Empower Spell is not among" in wizard("learn magic missile").refusal("cast empowered magic missile on Vic")
