"""In a file, a creature that is `like` a monster has only what differs, so that a mended monster reaches it.

The file also has each such monster's build once, as last seen. That is read only if the monster is missing.
"""

from typing import Any

import msgspec

from woundbook_rules.base.faults import fault
from woundbook_rules.content.built_in import PACK, built_in_with_id, entry_id, id_of
from woundbook_rules.content.monsters import Json, differences, with_differences
from woundbook_rules.model.build import Build
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.game import Game
from woundbook_rules.model.homebrew import Monster

LIKE = "like"


def monsters_in(game: Game) -> dict[str, Build]:
    """By id. A creature whose monster is missing is written whole."""
    own = {id_of(monster): monster for monster in reversed(game.homebrew.monsters)}
    ids = dict.fromkeys(creature.build.monster for creature in game.creatures if creature.build.monster)
    found = ((key, own.get(key) or built_in_with_id(Monster, key)) for key in ids)
    return {key: monster.build for key, monster in found if isinstance(monster, Monster)}


def stored_creature(creature: Creature, like: Build) -> Json:
    build = {LIKE: creature.build.monster, **differences(creature.build, like)}
    return msgspec.structs.asdict(creature) | {"build": build}


def _objects(value: object) -> list[tuple[int, Json]]:
    return [(at, one) for at, one in enumerate(value) if isinstance(one, dict)] if isinstance(value, list) else []


def _monster_build(key: str, homebrew: Json, last_seen: object) -> Any:
    for _, own in _objects(homebrew.get("monsters")):
        if key == (own.get("id") or entry_id(PACK, Monster, str(own.get("name")))):
            return own.get("build", {})
    if isinstance(monster := built_in_with_id(Monster, key), Monster):
        return msgspec.to_builtins(monster.build)
    return last_seen.get(key) if isinstance(last_seen, dict) else None


def fill_in_builds(game: Json, last_seen: object) -> None:
    """Edits decoded JSON."""
    known: dict[str, Any] = {}
    for place, creature in _objects(game.get("creatures")):
        if isinstance(build := creature.get("build"), dict) and isinstance(build.get(LIKE), str):
            if (key := build.pop(LIKE)) not in known:
                known[key] = _monster_build(key, game["homebrew"], last_seen)
            if not isinstance(known[key], dict):
                raise fault(f"creatures[{place}].build.{LIKE}", "No monster has that id, here or under `monsters`")
            creature["build"] = with_differences(known[key], build) | {"monster": key}
