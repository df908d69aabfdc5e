"""Seeded random play, for the stateful tests and the fuzzers. A new verb takes part as soon as it is registered."""

import re

from tests.support.play import Play
from woundbook_rules.entry.verbs import verbs_of
from woundbook_rules.systems.registry import settings_of

PARTY = (
    "add Osric level=3 hp=21 con=12 heal=9 attack=+4/1d8+2s",
    "add Brenna level=5 hp=44 con=16 armor=6 dr=1",
    "add Pip size=small hp=7 con=8",
    "foe Skeleton con=- hp=12",
)
_COMMON = (
    *("hit {n}{type}",) * 5,
    *("heal {n}", "heal 2d8+{n}", "subdual {n}", "temp 1d8+{n} {n}m", "save {n}", "raise", "round", "round"),
    *("wait {n}r", "wait {n}m", "wait {n}h", "sleep", "rest 2 care +{n}", "treat all +{n}", "stabilize +{n} kit"),
)


def start(system, chance, options=None):
    """A party of three and a foe. `options` sets every switch of the system on or off."""
    play = Play(system, *PARTY, die=lambda sides: chance.randint(1, sides))
    switches = [setting.key for setting in settings_of(system) if isinstance(setting.default, bool)]
    return play(*(f"rule {key} {'on' if options else 'off'}" for key in switches if options is not None))


def random_line(chance, game, without=()):
    """Most lines hurt, heal or pass time; the rest are any verb's own examples and suggestions, with other numbers."""
    if chance.random() < 0.6:
        line = chance.choice(_COMMON).format(n=chance.randint(1, 20), type=chance.choice("bspmx"))
    else:
        verb = chance.choice([verb for verb in verbs_of(game) if verb.names[0] not in without])
        line = re.sub(r"\d+", lambda _: str(chance.randint(0, 12)), chance.choice(verb.usage.split(", or ")))
        if (suggestions := list(verb.suggest(game))) and chance.random() < 0.6:
            line = f"{verb.names[0]} {chance.choice(suggestions)}"
            line += str(chance.randint(0, 12)) if line.endswith(("=", "-")) else ""
    return f"{chance.choice(game.creatures).name}: {line}" if game.creatures else "add Osric hp=21"
