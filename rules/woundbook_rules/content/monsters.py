"""Monsters as creatures to add."""

from woundbook_rules.base.record import replace
from woundbook_rules.content.built_in import id_of
from woundbook_rules.model.build import Build
from woundbook_rules.model.homebrew import Monster


def build_of(monster: Monster) -> Build:
    return replace(monster.build, monster=id_of(monster))
