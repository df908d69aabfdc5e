"""Playing the latest steps again, with one of them corrected."""

from collections import defaultdict

from woundbook_rules.amend.references import References
from woundbook_rules.amend.rematch import Rematch
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_LINE
from woundbook_rules.base.record import Record, replace
from woundbook_rules.base.rolls import Die, Roll, Roller, RollNeeded, RollRequest
from woundbook_rules.base.text import counted
from woundbook_rules.base.work import Work
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.play.history import History, Revision
from woundbook_rules.play.play import Outcome, play


class Amended(Action, frozen=True):
    """The journal's own record that an amendment was made."""

    text: str

    def label(self, game: Game) -> str:
        return "Amendment"

    def apply(self, table: Table) -> None:
        table.log(self.text[:MAX_LINE])


class Correction(Record, frozen=True):
    """The step at `place` in `History.steps` as it should have been. With no `action`, it is struck out."""

    place: int
    action: Action | None
    rolls: tuple[Roll, ...] = ()


class Replayed(Record, frozen=True):
    """With no `new`, the step is left out: struck, or for the reason in `refusal`."""

    old: Outcome
    new: Outcome | None
    refusal: str = ""
    fresh: tuple[Roll, ...] = ()
    unused: tuple[Roll, ...] = ()


class Owed(Record, frozen=True):
    place: int
    step: Outcome
    request: RollRequest


class Replay(Record, frozen=True):
    """The steps as far as they could be played: to a roll that is `owed`, or to the end and a `revision` to commit."""

    steps: tuple[Replayed, ...]
    owed: Owed | None = None
    revision: Revision | None = None


def summary(step: Outcome) -> str:
    """What the journal says of a step, in a line."""
    told = [entry for entry in step.entries if entry.kind != "roll"] or step.entries
    return told[0].text if told else f"{step.action.label(step.before)}."


class Amendment:
    """Keeps the rolls newly made, so that trying one correction after another never rolls them twice."""

    def __init__(self, history: History) -> None:
        self.game = history.game
        self.steps = history.steps()
        self._given: defaultdict[int, list[Roll]] = defaultdict(list)

    def give(self, place: int, roll: Roll) -> None:
        self._given[place].append(roll)

    def replay(self, correction: Correction, die: Die | None = None) -> Work[Replay]:
        """`die` makes the rolls newly owed. Raises `Refusal` if the corrected step itself cannot be played."""
        game, references = self.steps[correction.place].before, References()
        done: list[Replayed] = []
        for place, old in enumerate(self.steps[correction.place :], correction.place):
            corrected = place == correction.place
            dice = Rematch(correction.rolls if corrected else old.rolls, old.before.seconds, self._given[place], die)
            try:
                action = correction.action if corrected else references.translate(old.action, old.before, game)
                new = dice.play(_in_step_with(game, old.before), action) if action else None
                done.append(Replayed(old, new, "", tuple(dice.fresh), tuple(dice.unused) if new else ()))
            except RollNeeded as needed:
                return Replay(tuple(done), Owed(place, old, needed.request))
            except Refusal as refusal:
                if corrected:
                    raise
                new = None
                done.append(Replayed(old, None, str(refusal)))
            references.follow(old, new)
            game = new.game if new else game
            yield
        return Replay(tuple(done), revision=self._revision(done, _in_step_with(game, self.game)))

    def _revision(self, done: list[Replayed], game: Game) -> Revision:
        record = play(game, Amended(_record_of(done)), Roller())
        steps = (*(step.new for step in done if step.new), record)
        entries = tuple(entry for step in steps for entry in step.entries)
        return Revision(record.action, self.game, record.game, entries, (), "", tuple(step.old for step in done), steps)


def _in_step_with(game: Game, old: Game) -> Game:
    """Gives new creatures the ids that they had, which later steps aim at, and follows the user's selection."""
    present = any(creature.id == old.selected for creature in game.creatures)
    return replace(game, next_id=max(game.next_id, old.next_id), selected=old.selected if present else game.selected)


def _record_of(done: list[Replayed]) -> str:
    first, *later = done
    was = summary(first.old)
    if first.new is None:
        parts = [f"Struck out: “{was}”"]
    else:
        now = summary(first.new)
        parts = [f"Amended: “{was}”" + (f" is now “{now}”" if now != was else "")]
    if replayed := sum(step.new is not None for step in later):
        parts.append(f"{counted(replayed, 'later step')} played again.")
    parts += [f"Left out: “{summary(step.old)}” {step.refusal}" for step in later if step.new is None]
    return " ".join(parts)
