"""`woundbook archive`: makes room in a game by moving its old journal out."""

from pathlib import Path

from woundbook_gui.cli.output import say
from woundbook_gui.cli.recovery import offering_backup, writing
from woundbook_gui.storage.archive import move_journal_out
from woundbook_gui.storage.store import GameStore


def archive(path: Path) -> int:
    with offering_backup(path):
        store = GameStore.open(path)
    with writing(store):
        journal = move_journal_out(store.path, store.history)
        store.save(store.history.game, journal)
    say(journal[-1].text)
    return 0
