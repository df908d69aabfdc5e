"""`woundbook import SOURCE... -o FILE`."""

import os
from pathlib import Path

from woundbook_gui.cli.output import complain, say
from woundbook_gui.cli.recovery import offering_backup, writing
from woundbook_gui.features.importing.source_files import read_files
from woundbook_gui.storage.offer import offer_packs_to
from woundbook_gui.storage.store import GameStore
from woundbook_rules.actions.importing import Import
from woundbook_rules.base.limits import MAX_CREATURES
from woundbook_rules.base.rolls import Roller
from woundbook_rules.building.merging import merged
from woundbook_rules.play.play import play


def run(sources: list[Path], output: Path) -> int:
    """Keeps what it can read, names the rest, and then returns 1. With nothing read, `output` is left as it was."""
    with offering_backup(output):
        store = GameStore.open(output) if os.path.lexists(output) else GameStore.create(output)
    with writing(store):
        history, before = store.history, store.history.game
        offer_packs_to(before)
        reading = read_files(sources, before.homebrew, MAX_CREATURES - len(before.creatures))
        for problem in reading.problems:
            complain(problem)
        if reading.arrivals:
            history.commit(play(before, Import(reading.arrivals), Roller()))
            store.save(history.game, history.journal)
            added = history.game.creatures[len(before.creatures) :]
            for creature, arrival in zip(added, reading.arrivals, strict=True):
                say("\n  ".join((f"Added {creature.name}.", *arrival.remarks)))
            for clash in merged(before, reading.arrivals).clashes:
                say(clash)
    return int(bool(reading.problems))
