"""Forecasts and amendments, over any play."""

import pytest
from hypothesis import given, settings

from tests.rules.play.test_properties import every_system, played, scripts, seeded, seeds
from woundbook_rules.amend.differences import state_differences, step_differences
from woundbook_rules.amend.replay import Amendment, Correction
from woundbook_rules.base.work import finish
from woundbook_rules.engine.being import beings
from woundbook_rules.forecast import outlook, wording
from woundbook_rules.forecast.question import best_carer, has_outlook
from woundbook_rules.formats.game_file import decode, encode

few = settings(max_examples=20)


@every_system
@few
@given(scripts, seeds)
def test_playing_again_with_nothing_corrected_changes_nothing_and_rolls_nothing(system, script, seed):
    play = played(system, script, seed)
    amendment = Amendment(play.history)
    first = amendment.steps[0]
    replay = finish(amendment.replay(Correction(0, first.action, first.rolls)))
    assert replay.revision.game == play.game
    assert list(replay.revision.entries[:-1]) == play.history.journal
    assert not any(map(step_differences, replay.steps))


@every_system
@few
@given(scripts, seeds)
def test_any_step_can_be_struck_out_saved_and_brought_back(system, script, seed):
    play = played(system, script, seed)
    before = play.game, list(play.history.journal)
    amendment = Amendment(play.history)
    revision = finish(amendment.replay(Correction(seed % len(amendment.steps), None), seeded(seed))).revision
    assert all(row.was != row.becomes for row in state_differences(play.game, revision.game))
    play.history.commit(revision)
    assert decode(encode(play.game, play.history.journal)).game == play.game
    assert (play("undo").game, play.history.journal) == before


@every_system
@few
@given(scripts, seeds)
def test_anyone_hurt_has_an_outlook_in_words(system, script, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(outlook, "BUDGET", 150)
        for being in filter(has_outlook, beings(played(system, script, seed).game)):
            foreseen = finish(outlook.foresee(being, best_carer(being), seeded(seed)))
            assert being.name in wording.story(foreseen)
            assert wording.headline(foreseen) or not foreseen.in_danger
            assert all(fact.value for fact in wording.facts(foreseen))
            assert -1e-9 <= foreseen.lives_through_night <= 1
