import json

import pytest

from tests.rules.formats.test_merging import do, game_of, saved
from woundbook_rules.actions.homebrew import DeleteHomebrew, SaveHomebrew
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.content.mentions import renamed
from woundbook_rules.formats.game_file import decode, encode
from woundbook_rules.model.build import Build
from woundbook_rules.model.definitions import CharacterClass, CreatureKind, EffectDefinition, Feat, Hazard, Skill, Spell
from woundbook_rules.model.homebrew import Monster

GLOW, SHINE = EffectDefinition("Glow", rules=("+1 to AC",)), Feat("Shine", rules=("use Shine: apply Glow",))
GRUE = Monster("Grue", build=Build(hit_dice=2, natural_armor=3, scores={"str": 14, "dex": 12}))


@pytest.mark.parametrize(
    ("kind", "line", "new", "expected"),
    [
        (EffectDefinition, 'use Glow: say "Glow"; apply glow', "A, b", 'use Glow: say "Glow"; apply "A, b"'),
        (EffectDefinition, "brings Glow, Greater glow", "Gleam", "brings Gleam, Greater glow"),
        (EffectDefinition, "+1 to AC while Glow from Glow", "Gleam", "+1 to AC while Gleam from Glow"),
        (EffectDefinition, "on hit: apply Glow for 1 round", "Holding on", 'on hit: apply "Holding on" for 1 round'),
        (Spell, "spell-like at will: Glow, Haste", "Gleam", "spell-like at will: Gleam, Haste"),
        (Spell, "on hit: apply Glow", "Gleam", "on hit: apply Glow"),
        (Skill, "+ranks(Glow)/2 to Glow, Glow (dim)", "Gleam", "+ranks(Gleam)/2 to Gleam, Gleam (dim)"),
        (CharacterClass, "+level(Glow) to {choice} attacks", "Gleam", "+level(Gleam) to {choice} attacks"),
        (Hazard, "on hit: after 1 day: [expose Glow]", "Gleam", "on hit: after 1 day: [expose Gleam]"),
        (CreatureKind, "+2 to attacks against glows", "Gleam", "+2 to attacks against Gleam"),
    ],
)
def test_only_what_the_reader_takes_for_the_name_is_renamed(kind, line, new, expected):
    assert renamed((line,), kind, "Glow", new) == (expected,)


def test_a_rename_reaches_the_lines_and_an_entry_that_they_need_stays():
    play = do(game_of([GLOW, SHINE]), SaveHomebrew(replace(GLOW, name="Gleam"), was="Glow"))
    assert play.game.homebrew.feats[0].rules == ("use Shine: apply Gleam",)
    with pytest.raises(Refusal, match="in use by Shine"):
        do(play, DeleteHomebrew(EffectDefinition, "Gleam"))


def test_an_effect_travels_with_its_feat_and_a_clash_is_renamed_in_the_line():
    arrival = saved(game_of([GLOW, SHINE], "add Ann", "feat shine"))
    play = do(game_of([replace(GLOW, rules=("+5 to AC",))]), Import((arrival,)))("use shine")
    assert play.game.homebrew.feats[0].rules == ('use Shine: apply "Glow [imported]"',)
    assert play.being("Ann").sheet.figure("ac").total == 11


def test_two_monsters_of_one_name_and_id_stay_apart():
    arrival = saved(game_of([replace(GRUE, rules=("+5 to AC",))], "monster grue"))
    play = do(game_of([GRUE], "monster grue"), Import((arrival, arrival)))
    assert [play.being(name).sheet.figure("ac").total for name in ("Grue", "Grue 2", "Grue 3")] == [14, 19, 19]
    assert len(play.game.homebrew.monsters) == 2


def test_a_changed_monster_reaches_its_creatures_but_for_what_they_have_of_their_own():
    play = game_of([GRUE], "monster grue", "set str=20")
    changed = Monster("Big grue", build=replace(GRUE.build, scores={"str": 16, "dex": 18}))
    assert do(play, SaveHomebrew(changed, was="Grue")).game.creatures[0].build.scores == {"str": 20, "dex": 18}
    with pytest.raises(Refusal, match="in use by Grue"):
        do(play, DeleteHomebrew(Monster, "Big grue"))


def test_the_file_has_only_what_differs_and_outlasts_its_monster():
    game = game_of([GRUE], "monster grue", "set str=20", "monster troll").game
    file = json.loads(encode(game))
    assert decode(encode(game)).game == game
    assert file["game"]["creatures"][1]["build"] == {"like": "srd:monster/troll"}
    file["game"]["homebrew"]["monsters"][0]["build"]["scores"]["dex"] = 18
    assert decode(json.dumps(file).encode()).game.creatures[0].build.scores == {"str": 20, "dex": 18}
    file["game"]["homebrew"]["monsters"] = []
    assert decode(encode(decode(json.dumps(file).encode()).game)).game.creatures == game.creatures


def test_an_entry_too_new_is_kept_as_it_is():
    file, feat, ship = json.loads(encode(game_of([GLOW]).game)), {"name": "Odd", "aura": [1]}, {"name": "Cog"}
    file["game"]["homebrew"] |= {"feats": [feat], "ships": [ship]}
    homebrew = decode(encode(decode(json.dumps(file).encode()).game)).game.homebrew
    assert [(one.table, one.entry) for one in homebrew.newer] == [("feats", feat), ("ships", ship)]
    assert homebrew.effects == (GLOW,)
