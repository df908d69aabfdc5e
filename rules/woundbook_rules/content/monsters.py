"""Common monsters of the 3.5 SRD, as builds from bare figures."""

from functools import cache

import msgspec

from woundbook_resources import resource
from woundbook_rules.base.limits import Name
from woundbook_rules.base.record import Record
from woundbook_rules.content.library import name_key
from woundbook_rules.model.build import Build


class Monster(Record, frozen=True):
    """Its type and challenge rating are in `build.details`."""

    name: Name
    build: Build


@cache
def monsters() -> tuple[Monster, ...]:
    """In order of name. Read on first use."""
    return msgspec.json.decode(resource("srd", "monsters.json").read_bytes(), type=tuple[Monster, ...])


def find_monster(name: str) -> Monster | None:
    """Case and word order do not matter: "wolf, dire" is the dire wolf."""
    wanted = name_key(name)
    return next((monster for monster in monsters() if name_key(monster.name) == wanted), None)
