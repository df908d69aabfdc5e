"""The current game, its journal, and the way back."""

from collections.abc import Iterable

from woundbook_rules.errors import Refusal
from woundbook_rules.game import Game
from woundbook_rules.journal import Entry
from woundbook_rules.play import Outcome
from woundbook_rules.record import replace

UNDO_DEPTH = 500


class History:
    """`journal` only ever grows or shrinks at its end. Copy it before handing it to another thread."""

    def __init__(self, game: Game, journal: Iterable[Entry] = ()) -> None:
        self.game = game
        self.journal = list(journal)
        self.done: list[Outcome] = []
        self.undone: list[Outcome] = []

    def commit(self, outcome: Outcome) -> None:
        self.undone.clear()
        self._step(outcome)
        del self.done[:-UNDO_DEPTH]

    def select(self, creature_id: int) -> None:
        """Saved with the game, but not a step to undo."""
        self.game = replace(self.game, selected=self.game.creature(creature_id).id)

    def undo(self) -> Outcome:
        if not self.done:
            raise Refusal("There is nothing to undo.")
        outcome = self.done.pop()
        self.undone.append(outcome)
        self.game = outcome.before
        del self.journal[len(self.journal) - len(outcome.entries) :]
        return outcome

    def redo(self) -> Outcome:
        if not self.undone:
            raise Refusal("There is nothing to redo.")
        outcome = self.undone.pop()
        self._step(outcome)
        return outcome

    @property
    def undo_label(self) -> str:
        return _label(self.done)

    @property
    def redo_label(self) -> str:
        return _label(self.undone)

    def _step(self, outcome: Outcome) -> None:
        self.done.append(outcome)
        self.game = outcome.game
        self.journal += outcome.entries


def _label(steps: list[Outcome]) -> str:
    return steps[-1].action.label(steps[-1].before) if steps else ""
