import json

from tests.saves.ids import recorded
from woundbook_resources import resource
from woundbook_rules.content.built_in import built_in_ids
from woundbook_rules.content.packs import built_in_manifest


def test_no_built_in_id_has_gone():
    assert recorded() - set(built_in_ids()) == set(), "A renamed entry writes out its old id."


def test_the_built_in_ids_are_those_of_the_manifest():
    assert {found.partition(":")[0] for found in built_in_ids()} == {built_in_manifest().id}


def test_every_monster_of_format_1_is_still_there():
    ids = set(json.loads(resource("format-1.json").read_bytes())["monsters"].values())
    assert len(ids & set(built_in_ids())) == 175
