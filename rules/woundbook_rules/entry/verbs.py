"""Every verb of quick entry."""

from woundbook_rules.engine.words import Verb
from woundbook_rules.entry import (
    building_verbs,
    damage_verbs,
    fight_verbs,
    roster_verbs,
    sheet_verbs,
    solo_verbs,
    system_verbs,
    time_verbs,
)
from woundbook_rules.model.game import Game
from woundbook_rules.systems.registry import SYSTEMS

VERBS: tuple[Verb, ...] = (
    *damage_verbs.VERBS,
    *system_verbs.VERBS,
    *time_verbs.VERBS,
    *sheet_verbs.VERBS,
    *fight_verbs.VERBS,
    *roster_verbs.VERBS,
    *building_verbs.VERBS,
    *solo_verbs.VERBS,
)
BY_NAME = {name: verb for verb in VERBS for name in verb.names}


def verbs_of(game: Game) -> list[Verb]:
    return [verb for verb in VERBS if not verb.own_system or verb.names[0] in SYSTEMS[game.system].verbs]
