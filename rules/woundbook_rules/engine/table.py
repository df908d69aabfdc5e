"""The game while an action is being played on it."""

from collections.abc import Iterator

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_STEPS_PER_ACTION
from woundbook_rules.base.record import replace
from woundbook_rules.base.rolls import Roll, Roller, RollNeeded, RollRequest
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import Save
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.game import Game, no_longer_there
from woundbook_rules.model.health import Health
from woundbook_rules.model.journal import Entry, Kind, Trend

_Change = tuple[str, str, Trend]
_NO_CHANGE: _Change = ("", "", "")


def too_much_at_once() -> Refusal:
    return Refusal(f"That is more than {MAX_STEPS_PER_ACTION:,} rolls, events and days in one go. Do it in parts.")


class Table:
    """A scratch copy: `game` is replaced as the rules work, and the caller keeps the result or drops it.

    `halted` says why time stopped, if it did. Forecasts pass `journal=False` to save the cost of the wording.
    """

    def __init__(self, game: Game, roller: Roller, *, journal: bool = True) -> None:
        self.game = game
        self.roller = roller
        self.keeps_journal = journal
        self.entries: list[Entry] = []
        self.rolls: list[Roll] = []
        self.halted = ""
        self._steps = 0
        self._actors: dict[int, Actor] = {}
        self._places: dict[int, int] = {}

    @property
    def now(self) -> int:
        return self.game.seconds

    def update(self, **changes: object) -> None:
        """Changes fields of the game. For a creature, use its actor; for the roster, `set_roster`."""
        self.game = replace(self.game, **changes)

    def set_roster(self, creatures: tuple[Creature, ...]) -> None:
        """Adds, removes or reorders creatures."""
        self.update(creatures=creatures)
        self._places = {}
        known = self._actors
        self._actors = {creature.id: known[creature.id] for creature in creatures if creature.id in known}
        for place, creature in enumerate(creatures):
            if creature.id in known:
                known[creature.id].place, known[creature.id].creature = place, creature

    def actor(self, creature_id: int) -> "Actor":
        if creature_id not in self._actors:
            if not self._places:
                self._places = {creature.id: place for place, creature in enumerate(self.game.creatures)}
            if (place := self._places.get(creature_id)) is None:
                raise no_longer_there()
            self._actors[creature_id] = Actor(self, self.game.creatures[place], place)
        return self._actors[creature_id]

    def actors(self) -> Iterator["Actor"]:
        return (self.actor(creature.id) for creature in self.game.creatures)

    def touched(self) -> list["Actor"]:
        """The actors that this action has looked at."""
        return list(self._actors.values())

    def spend(self, steps: int) -> None:
        """Counts rolls, timed events and days of rest, so that no single action can run on and on."""
        self._steps += steps
        if self._steps > MAX_STEPS_PER_ACTION:
            raise too_much_at_once()

    def roll(self, request: RollRequest) -> Roll:
        """Gets the roll made and writes it in the journal."""
        self.spend(1)
        request = replace(request, at=self.now)
        answer = self.roller.answer(request)
        if answer is None:
            raise RollNeeded(request, tuple(self.rolls))
        roll = Roll(request, answer)
        self.rolls.append(roll)
        if self.keeps_journal:
            text = f"{request.who}, {request.why}: {roll}." if request.who else f"{request.why}: {roll}."
            self.log(text, "roll", request.creature, request.who)
        return roll

    def log(
        self,
        text: str,
        kind: Kind = "event",
        creature: int | None = None,
        name: str = "",
        change: _Change = _NO_CHANGE,
    ) -> None:
        if self.keeps_journal:
            before, after, trend = change
            round_ = self.game.fight.round_at(self.now) if self.game.fight else None
            self.entries.append(Entry(self.now, text, kind, creature, name, before, after, round_, trend))


class Actor(Being):
    """A creature on the table: a `Being` that can change, roll and write in the journal."""

    def __init__(self, table: Table, creature: Creature, place: int) -> None:
        super().__init__(table.game, creature)
        self.table = table
        self.place = place
        self._last_told: str | None = None
        self._last_plight: tuple[float, ...] = ()
        self._last_system = ""

    @property
    def game(self) -> Game:
        return self.table.game

    def snapshot(self) -> Being:
        return Being(self.game, self.creature)

    def update(self, **changes: object) -> None:
        """Changes fields of the creature. Follow a change of `build` or `status` with `settle`, or use `edit`."""
        self.remember_state()
        self.creature = replace(self.creature, **changes)
        creatures = self.game.creatures
        self.table.update(creatures=(*creatures[: self.place], self.creature, *creatures[self.place + 1 :]))

    def set_health(self, health: Health) -> None:
        if health == self.creature.health:
            return
        before = self.system.damage(self) if self.creature.former else None
        self.update(health=health)
        if before is not None and before != self.system.damage(self):
            self.update(former=None)

    def edit(self, text: str, **changes: object) -> None:
        """Changes the `build` or `status`, says so, and lets the damage system draw the consequences."""
        before = self.snapshot()
        self.update(**changes)
        if text:
            self.log(text)
        self.settle(before)

    def settle(self, before: Being) -> None:
        """Keeps the damage and recomputes all else, after Constitution, size, level or a rule has changed."""
        if self.dead:
            return
        if self.body.score("con") == 0:
            self.die("has no Constitution left")
        else:
            self.system.settle(self, before)

    def die(self, why: str = "") -> None:
        self.update(dead=True, round_at=None)
        end = "dies" if self.living else "is destroyed"
        self.log(f"{self.name} {why} and {end}." if why else f"{self.name} {end}.")

    def remember_state(self) -> None:
        """Notes the state that the next journal entry will show as "before"."""
        if self._last_told is None and self.table.keeps_journal:
            self._last_told, self._last_plight = self.headline, self._plight()
            self._last_system = self.system.key

    def _plight(self) -> tuple[float, ...]:
        """The greater, the worse off."""
        system, ailing = self.system, sum(ailment.severity - ailment.remaining for ailment in self.ailments)
        return self.dead, system.damage(self), system.nonlethal(self), self.dying, ailing

    def _change(self) -> _Change:
        if self._last_told is None:
            return _NO_CHANGE
        before, self._last_told = self._last_told, self.headline
        if before == self._last_told:
            return _NO_CHANGE
        was, self._last_plight = self._last_plight, self._plight()
        if self._last_system != self.system.key:  # each system has its own scale
            self._last_system, was = self.system.key, self._last_plight
        return (
            before,
            self._last_told,
            "worse" if self._last_plight > was else "better" if self._last_plight < was else "",
        )

    def log(self, text: str, kind: Kind = "event") -> None:
        """Writes in the journal, with the state before and after whatever changed since the last entry."""
        self.table.log(text, kind, self.id, self.name, self._change())

    def log_untold_change(self) -> None:
        if (change := self._change())[1]:
            self.table.log(f"{self.name}’s state changes.", "event", self.id, self.name, change)

    def ask(
        self,
        why: str,
        dice: Dice,
        kind: str,
        *,
        dc: int | None = None,
        at_most: int | None = None,
        naturals: bool = False,
    ) -> Roll:
        return self.table.roll(RollRequest(why, dice, kind, dc, at_most, naturals, self.name, self.id))

    def amount(self, why: str, dice: Dice, kind: str = "amount") -> int:
        """Rolls dice for an amount, which is at least 1. A plain number is taken as it is."""
        return max(1, self.ask(why, dice, kind).total) if dice.groups else dice.bonus

    def saves(self, save: Save, why: str, dc: int, kind: str) -> bool:
        return self.ask(why, Dice.of(1, 20, self.sheet.figure(save).total), kind, dc=dc, naturals=True).passed

    def fortitude(self, why: str, dc: int, kind: str) -> bool:
        return self.saves("fort", f"Fortitude {why}", dc, kind)
