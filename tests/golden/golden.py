"""What the rules did when it was last recorded, to show that rearranging them changes nothing.

It says that something changed, not what is right. After a change that is meant, read the difference and keep it:

    python -m tests.golden.golden
"""

import json
import random
from pathlib import Path

from tests.support.play import Play
from tests.support.random_play import PARTY, random_line
from woundbook_resources import resource
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import Roller
from woundbook_rules.building.arrival import Arrival
from woundbook_rules.content.library import library_of
from woundbook_rules.engine.being import beings
from woundbook_rules.formats.game_file import decode
from woundbook_rules.formats.report import creature_report, entry_text
from woundbook_rules.model.homebrew import Homebrew
from woundbook_rules.play.play import play
from woundbook_rules.systems.registry import SYSTEMS, new_game

HERE = Path(__file__).parent
RUNS, LINES = 8, 40
MOST_ENTRIES = 12
_CAST = ("add Mirel level=9 hp=50 con=14 attack=+9/1d8+4s", "monster ogre", "monster wolf")


def sample(system):
    return decode(resource("samples", f"{system}.woundbook").read_bytes()).game


def figures_of(being):
    sheet, report = being.sheet, creature_report(being)
    return {
        **{key: value for key, value in report.items() if key != "skills"},
        "skills": ", ".join(f"{name} {total}" for name, total in report["skills"].items()),
        "defenses": sheet.defenses,
        "attacks": [
            f"{one.name} {one.single} {one.bonuses} {one.damage} {one.threat}/x{one.multiplier} {one.range} ft"
            + "".join(f" +{extra.dice} {extra.label}" for extra in one.extras)
            for one in sheet.attacks
        ],
        "uses": {row.name: row.total for row in sheet.uses},
        "casting": {one.name: [one.caster_level.total, one.dc.total] for one in sheet.casters},
        "slots": {key: figure.total for key, figure in sheet.all_slots.items()},
    }


def figures():
    """A line of JSON for each sample character and built-in monster."""
    arrivals = tuple(Arrival(monster.name, monster.build, "foe") for monster in library_of(Homebrew()).monsters)
    games = [*map(sample, SYSTEMS), play(new_game("hp"), Import(arrivals), Roller()).game]
    return [json.dumps(figures_of(being), ensure_ascii=False) for game in games for being in beings(game)]


def _start(system, run):
    """Every other run has the sample's characters in it, for their spells and gear."""
    game = Play(system)
    if run % 2:
        game.history.game = sample(system)
    return game


def _told(game, line, seed):
    """Each line has dice of its own, so that one more roll does not change all that follows."""
    chance = random.Random(seed)
    game.die = lambda sides: chance.randint(1, sides)
    try:
        outcome = game(line).outcome
    except Refusal as refusal:
        return [f"> {line}", f"  ! {refusal}"]
    texts = [f"  {entry_text(entry)}" for entry in (outcome.entries if outcome else ())]
    if len(texts) > MOST_ENTRIES:
        texts[MOST_ENTRIES // 2 : -MOST_ENTRIES // 2] = [f"  ({len(texts) - MOST_ENTRIES} more)"]
    return [f"> {line}", *texts]


def journal(system, runs):
    told = []
    for run, lines in enumerate(runs):
        game = _start(system, run)
        told.append(f"# {run}")
        for place, line in enumerate(lines):
            told += _told(game, line, f"{system} {run} {place}")
        told += [f"= {being.name}: {being.system.headline(being)}" for being in beings(game.game)]
    return told


def recorded(name):
    return (HERE / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def lines_in(told):
    runs = []
    for line in told:
        if line.startswith("# "):
            runs.append([])
        elif line.startswith("> "):
            runs[-1].append(line[2:])
    return runs


def _attacks_and_spells(game):
    """The starts of lines that want a target."""
    awake = [being for being in beings(game) if being.awake]
    books = [(being.name, book) for being in awake for book in being.creature.build.spellbooks.values()]
    spells = [f"{name}: cast {ready.spell} on" for name, book in books for ready in book.prepared]
    return [*(f"{being.name}: attack" for being in awake), *spells]


def _invented(system, run):
    chance, game, lines = random.Random(f"{system} {run}"), _start(system, run), []
    opening = (*PARTY, *_CAST)
    for place in range(len(opening) + LINES):
        if place < len(opening):
            line = opening[place]
        elif chance.random() < 0.3 and (aimed := _attacks_and_spells(game.game)):
            line = f"{chance.choice(aimed)} {chance.choice(game.game.creatures).name}"
        else:
            line = random_line(chance, game.game, without=("system",) if place < LINES else ())
        _told(game, line, f"{system} {run} {place}")
        lines.append(line)
    return lines


def _write(name, lines):
    (HERE / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def record():
    """Keeps the typed lines that are there, and invents them for a system that has none."""
    _write("figures", figures())
    for system in SYSTEMS:
        known = (HERE / f"{system}.txt").exists()
        runs = lines_in(recorded(system)) if known else [_invented(system, run) for run in range(RUNS)]
        _write(system, journal(system, runs))


if __name__ == "__main__":
    record()
