import pytest

from tests.support.play import Play
from woundbook_rules.actions.checks import RollDamage
from woundbook_rules.actions.editing import Rebuild
from woundbook_rules.actions.fight import NextTurn, StartFight
from woundbook_rules.actions.gear import AddGear, ChangeGear, RemoveGear
from woundbook_rules.actions.strikes import Strike
from woundbook_rules.amend.differences import state_differences, step_differences
from woundbook_rules.amend.fields import correct, fields_of
from woundbook_rules.amend.replay import Amendment, Correction
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Answer, Roll, Roller
from woundbook_rules.base.work import finish
from woundbook_rules.model.build import Gear
from woundbook_rules.play import history
from woundbook_rules.play.play import play as play_action
from woundbook_rules.sheet.bare import with_figures


def replay(play, place, answers=None, die=None, **texts):
    amendment = Amendment(play.history)
    return finish(amendment.replay(correct(place, amendment.steps[place], texts, answers or {}), die))


def strike(play, place):
    return finish(Amendment(play.history).replay(Correction(place, None)))


def apply(play, replayed):
    play.history.commit(replayed.revision)
    return play


def test_that_was_16_not_61():
    play = Play("hp", "rule massive-damage off", "add A hp=30", "hit 61", "heal 1d8 = 5", "wait 1h")
    replayed = replay(play, 2, dice="16")
    assert play["hp"] == -31
    assert state_differences(play.game, replayed.revision.game) == [("A", "−31 of 30 hp, dead", "19 of 30 hp", "state")]
    apply(play, replayed)
    right = Play("hp", "rule massive-damage off", "add A hp=30", "hit 16", "heal 1d8 = 5", "wait 1h")
    assert play.game == right.game
    assert play.history.journal[:-1] == right.history.journal
    assert "“A takes 61 damage.” is now “A takes 16 damage.” 2 later steps" in play.history.journal[-1].text


def test_an_amendment_is_one_undo_step_and_the_old_steps_lie_under_it():
    play = Play("hp", "add A hp=30", "hit 6", "hit 2")
    before = play.game, list(play.history.journal)
    apply(play, replay(play, 1, dice="1"))
    after = play.game, list(play.history.journal)
    assert (play("undo").game, play.history.journal) == before
    assert (play("redo").game, play.history.journal) == after
    assert play("undo", "undo")["hp"] == 24


def test_amendments_build_on_each_other():
    play = Play("hp", "add A hp=30", "hit 6", "hit 2")
    apply(play, replay(play, 2, dice="3"))("hit 10")
    apply(play, replay(play, 1, dice="1"))
    assert play["hp"] == 30 - 1 - 3 - 10
    assert play.history.journal == [entry for step in play.history.steps() for entry in step.entries]


def test_it_reaches_as_far_back_as_undo(monkeypatch):
    monkeypatch.setattr(history, "UNDO_DEPTH", 3)
    play = Play("hp", "add A hp=30", "hit 1", "hit 2", "hit 3", "hit 4")
    assert apply(play, strike(play, 0))["hp"] == 22
    assert "takes 1 damage" in play.journal


def test_a_mistyped_die():
    play = Play("hp", "add A hp=30", "hit 2d6 = 6 1")
    assert apply(play, replay(play, 1, {0: Answer((1, 1))}))["hp"] == 28


def test_the_damage_dice_follow_a_new_target_but_the_save_is_owed():
    play = Play("save", "add Osric", "add Pip", "hit 1d8 = 8 3")
    amendment = Amendment(play.history)
    correction = correct(2, amendment.steps[2], {"target": "Osric"}, {})
    waiting = finish(amendment.replay(correction))
    assert (waiting.revision, waiting.owed.request.who, waiting.owed.request.dc) == (None, "Osric", 20)
    amendment.give(waiting.owed.place, Roll(waiting.owed.request, Answer((18,))))
    replayed = finish(amendment.replay(correction))
    assert [row.what for row in step_differences(replayed.steps[0])][1:] == ["Newly rolled", "No longer needed"]
    apply(play, replayed)
    assert [play.facts(name)["step"] for name in ("Osric", "Pip")] == ["injured", "unhurt"]


def test_dice_stay_with_their_creature_when_another_stops_rolling():
    play = Play("hp", "add A", "add B", "A: hit 12", "B: hit 12", "round = 90 5")
    apply(play, replay(play, 2, dice="2"))
    assert "stable" in play.being("B").conditions


def test_a_new_save_does_not_take_the_die_of_the_one_after_it():
    play = Play("wounds", "add A hp=30", "6x", "4b", "wait 1d = 20")
    assert "6B" in replay(play, 1, blow="Bludgeoning").owed.request.why
    replayed = replay(play, 1, die=lambda sides: 1, blow="Bludgeoning")
    assert [(roll.request.dc, roll.passed) for roll in replayed.steps[-1].new.rolls] == [(21, False), (19, True)]


def test_a_save_keeps_its_die_when_its_dc_changes():
    play = Play("wounds", "add A hp=30", "9b", "wait 1d = 18")
    assert (play["cha"], apply(play, replay(play, 1, dice="2"))["cha"]) == (9, 10)


def test_rolls_made_for_one_try_are_kept_for_the_next():
    amendment = Amendment(Play("hp", "add A", "hit 2", "round").history)
    correction = correct(1, amendment.steps[1], {"dice": "12"}, {})
    first = finish(amendment.replay(correction, lambda sides: 77))
    assert finish(amendment.replay(correction, lambda sides: 1)).revision == first.revision


def test_a_later_step_that_no_longer_applies_is_named():
    play = Play("hp", "add A", "hit 12", "stabilize +9 = 10")
    replayed = replay(play, 1, dice="2")
    assert step_differences(replayed.steps[1])[0].becomes == "No longer applies: A does not need stabilizing."
    assert "Left out: “A is stable.”" in apply(play, replayed).journal


def test_striking_out_a_creature_aims_nothing_at_the_next_one():
    play = Play("hp", "add A", "add B", "A: hit 3", "B: hit 4")
    apply(play, strike(play, 0))
    assert ([creature.name for creature in play.game.creatures], play["hp"]) == (["B"], 6)


def test_a_bandage_stays_on_its_own_wound():
    play = Play("wounds", "add A hp=30", "3p", "4s", "5p", "treat 2 +20 = 10")
    wounds = strike(play, 1).revision.game.creatures[0].health.wounds
    assert [(str(wound), wound.treatment) for wound in wounds] == [("4S", "treated"), ("5P", "none")]
    assert "no longer has that wound" in strike(play, 2).steps[-1].refusal


def do(play, action, *faces):
    play.history.commit(play_action(play.game, action, Roller(faces=faces)))


def test_gear_stays_the_gear_that_was_meant():
    play = Play("hp", "add A")
    for item in ("Dagger", "Longsword", "Arrow"):
        do(play, AddGear(1, Gear(item)))
    do(play, ChangeGear(1, replace(play.being().creature.build.gear[1], masterwork=True)))
    do(play, RemoveGear(1, 3))
    do(play, RollDamage(1, "gear 2"), 8)
    replayed = strike(play, 1)
    assert [(gear.item, gear.masterwork) for gear in replayed.revision.game.creatures[0].build.gear] == [
        ("Longsword", True)
    ]
    assert not any(step.refusal for step in replayed.steps)
    assert [bool(step.refusal) for step in strike(play, 2).steps] == [False, False, True, False, True]


def test_a_later_draft_of_the_whole_sheet_does_not_bring_back_what_was_struck():
    play = Play("hp", "add A", "set con=18")
    do(play, Rebuild(1, with_figures(play.being().creature.build, {"size": "small"})))
    assert apply(play, strike(play, 1))["con", "size"] == (10, "small")


def test_an_attack_in_a_fight_keeps_its_dice_on_a_new_target():
    play = Play("hp", "add Osric", "add Pip", "foe Orc attack=+4/1d8s")
    do(play, StartFight({1: 5, 2: 4, 3: 20}))
    do(play, Strike(3, 2), 15, 6)
    do(play, NextTurn())
    apply(play, replay(play, 4, target="Osric"))
    assert [play.facts(name)["hp"] for name in ("Osric", "Pip")] == [4, 10]


def test_the_selection_is_left_alone():
    play = Play("hp", "add A", "add B", "hit 3", "A:")
    assert apply(play, strike(play, 2)).game.selected == play.being("A").id


def test_every_field_reads_back_as_it_is_shown():
    play = Play(
        "wounds", "add A hp=30", "hit 1d4+1 s = 2", "wait 90s", "treat 1 +9 = 20", "rest 2", "note Hi", "ask = 3"
    )
    for place, step in enumerate(play.history.steps()):
        assert correct(place, step, {field.key: field.text for field in fields_of(step)}, {}).action == step.action


def test_a_correction_that_cannot_be_played_is_refused():
    with pytest.raises(Refusal, match="cannot be below 0"):
        replay(Play("hp", "add A", "hit 3"), 1, dice="-3")
