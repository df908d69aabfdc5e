"""Reading the lines of a declared damage system."""

import re
from collections.abc import Sequence
from functools import lru_cache

from woundbook_rules.base.clock import ROUND
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_NESTING, MAX_WAIT_SECONDS
from woundbook_rules.base.text import fold, listed, plain
from woundbook_rules.content import declaration as d
from woundbook_rules.content.conditions import ALWAYS, Condition, Test, read_condition
from woundbook_rules.content.formulas import LOOKUPS, OF_A_CREATURE, OF_THE_RULE, Formula, formula, lookup_in
from woundbook_rules.content.phrase import RESERVED, Phrase, as_name
from woundbook_rules.content.step_reader import read_steps
from woundbook_rules.content.steps import Apply

MAX_LINES = 200
MAX_POOLS = 6
MAX_TITLE = 40
OPENINGS = ("pool", "count", "nonlethal pool", "nonlethal count", "state", "band", "drops at", "on", "every", "note")
_MOVES = {"lose": False, "add": False, "regain": True, "remove": True}
_SAVES = {"fortitude": "fort", "fort": "fort", "reflex": "ref", "ref": "ref", "will": "will"}
_OF_EVENTS = frozenset(name for names in d.OF_AN_EVENT.values() for name in names)
_WORDS = frozenset((*d.OF_THE_SHEET, *d.OF_STEPS, *_OF_EVENTS))
_TAKEN = _WORDS.union(OF_A_CREATURE, OF_THE_RULE, LOOKUPS, d.STATES, d.FACTS, RESERVED) - {"hits"} | {
    *("min", "max", "tier", "cl", "damage", "temp", "dead"),
}
_HURT = read_condition(Phrase("while hurt"))


def _key(name: str) -> str:
    return fold(name).replace(" ", "_")


class _Line(Phrase):
    """`allowed` holds the names that an amount may use where the reading now stands."""

    def __init__(self, text: str, pools: frozenset[str], states: frozenset[str]) -> None:
        super().__init__(text)
        self.pools, self.states = pools, states
        self.figures = pools.union(key + d.FULL for key in pools)
        self.allowed = frozenset(d.OF_THE_SHEET).union(OF_A_CREATURE) - {"hp"}

    def amount(self) -> Formula:
        found = formula(self.amount_text(), _WORDS | self.figures)
        for name in sorted(found.names - self.allowed):
            if lookup_in(name)[0] not in LOOKUPS:
                raise Refusal(f"“{name}” has no value in this line.")
        return found

    def title(self, what: str) -> str:
        name = self.name(what, {":", ",", "if", "while", "unless"})
        if len(name) > MAX_TITLE:
            raise Refusal(f"{what} can have at most {MAX_TITLE} letters.")
        return name

    def own_name(self, what: str) -> str:
        name = self.title(what)
        if not re.fullmatch(r"[a-z_]+", key := _key(name)) or not RESERVED.isdisjoint(fold(name).split()):
            raise Refusal(f"“{name}” must be in plain letters, without words such as and, or, for or with.")
        if key in _TAKEN or key.endswith(d.FULL):
            raise Refusal(f"“{name}” already means something in a rule. Pick another name.")
        return name

    def condition(self, *, at_once: bool = False) -> Condition:
        found = read_condition(self, first="self" if at_once else None)
        if any(isinstance(test, Test) and test.about in ("table", "other") for test in found.tests):
            raise Refusal("A condition here is about the creature, or with “with” about the damage.")
        return found if found.clauses else ALWAYS

    def steps(self, depth: int = 0) -> tuple[d.Step, ...]:
        found = [self._step(depth)]
        while self.accept(";"):
            found.append(self._step(depth))
        return tuple(found)

    def _body(self, depth: int) -> tuple[d.Step, ...]:
        self.expect(":")
        if not self.accept("["):
            return (self._step(depth),)
        found = self.steps(depth)
        self.expect("]")
        return found

    def _branch(self, depth: int, *, unless: bool) -> d.Branch:
        if depth >= MAX_NESTING:
            raise Refusal(f"Steps can nest at most {MAX_NESTING} deep.")
        when, then = self.condition(at_once=True), self._body(depth + 1)
        if self.accept("; else if"):
            return d.Branch(when, then, (self._branch(depth + 1, unless=False),), unless)
        return d.Branch(when, then, self._body(depth + 1) if self.accept("; else") else (), unless)

    def _step(self, depth: int) -> d.Step:
        if word := self.accept("if", "unless"):
            return self._branch(depth, unless=word == "unless")
        if word := self.accept(*_MOVES):
            amount = self.amount()
            self.accept("to", "from")
            if (key := _key(name := self.name("A pool"))) not in self.pools:
                raise Refusal(f"There is no pool or count called “{name}”.")
            return d.Move(amount, key, _MOVES[word])
        if word := self.accept("become", "stop"):
            states = tuple(map(fold, self.names("A state")))
            if odd := [state for state in states if state not in self.states]:
                raise Refusal(f"There is no state “{odd[0]}”. Add the line “state {odd[0]}”, or apply a condition.")
            return d.Enter(states, leaves=word == "stop")
        if word := self.accept(*_SAVES, "chance"):
            if word in _SAVES and not self.accept("dc"):
                raise self.refusal("“DC” is missing")
            target, bonus = self.number(), self.number() if word in _SAVES and self.accept("plus") else None
            return d.Throw(_SAVES.get(word, ""), target, bonus, self.take() if self.quoted else "")
        if self.accept("result"):
            return d.Keep(self.amount())
        if word := self.accept("kill", "done"):
            return d.Finish(kills=word == "kill")
        return self._ordinary()

    def _ordinary(self) -> d.Ordinary:
        start, depth = self.place, 0
        while self.peek() and (depth or self.peek() not in (";", "]")):
            depth += (self.peek() == "[") - (self.peek() == "]")
            self.place += 1
        if not (text := self.since(start)):
            raise self.refusal("A step is missing")
        step = read_steps(text)[0]
        if not isinstance(step, Apply) or not step.effect:
            return d.Ordinary(text, text)
        # With no length it does not come twice, and so does not worsen.
        return d.Ordinary(text, text if step.span else f"unless target is {as_name(step.effect)}: {text}", step.effect)


def _pool(line: _Line, opening: str) -> d.Pool:
    name, nonlethal = line.own_name("A name"), opening.startswith("nonlethal")
    if opening.endswith("count"):
        return d.Pool(_key(name), name, None, nonlethal=nonlethal)
    when = line.condition()
    if any(isinstance(test, Test) and test.name in (*d.FACTS, *line.states) for test in when.tests):
        raise Refusal("The size of a pool cannot depend on injuries.")
    line.expect(":")
    return d.Pool(_key(name), name, line.number(), when, nonlethal)


def _band(line: _Line) -> d.Stage:
    name, when = line.title("A name"), line.condition()
    if not when.clauses:
        raise line.refusal("“if”, and when it holds, is missing")
    penalty, words = 0, list[str]()
    for part in line.names("A penalty or a condition") if line.accept(":") else ():
        if re.fullmatch(r"-[0-9]{1,2}", part):
            penalty = int(part)
        else:
            words.append(part)
    states = tuple(fold(word) for word in words if fold(word) in d.OF_A_BAND)
    effects = tuple(word for word in words if fold(word) not in (*d.OF_A_BAND, "hindered"))
    return d.Stage(name, when, penalty, states, effects, bool(penalty or words))


def _reaction(line: _Line, *, timed: bool) -> d.Reaction:
    period, event = 0, "timer" if timed else line.accept(*d.EVENTS)
    if not event:
        raise Refusal(f"The events are {listed(d.EVENTS)}.")
    if timed:
        span = line.span()
        if not ROUND <= (period := (span.length.constant or 0) * span.unit) <= MAX_WAIT_SECONDS:
            raise Refusal("A timer takes a plain length of time, from a round to ten years.")
    else:
        line.allowed |= {*d.OF_STEPS, *d.OF_AN_EVENT.get(event, ())}
    when = line.condition()
    line.allowed |= {*d.OF_STEPS, *d.OF_AN_EVENT.get(event, ())}
    line.expect(":")
    found = d.Reaction(event, _HURT if timed and not when.clauses else when, line.steps(), period)
    if event == "change" and (
        any(isinstance(step, d.Throw) or step == d.Finish(kills=True) for step in d.walk(found.steps))
        or any(amount.rolls for amount in d.amounts_of(found))
    ):
        raise Refusal("“on change” cannot roll or kill. Do that “on damage”.")
    return found


def _read(line: _Line) -> d.Line:
    if switch := line.accept(*d.SWITCHES):
        return d.Switch(switch)
    opening = line.accept(*OPENINGS)
    if opening.endswith(("pool", "count")):
        return _pool(line, opening)
    if opening == "state":
        return d.State(fold(line.own_name("A name")))
    if opening == "drops at":
        return d.Scale(line.number())
    line.allowed |= line.figures
    if opening == "band":
        return _band(line)
    if opening in ("on", "every"):
        return _reaction(line, timed=opening == "every")
    raise Refusal(f"“{line.text[:40]}” is not understood. A line begins with {listed(OPENINGS, 'or')}.")


@lru_cache(maxsize=512)
def read_line(text: str, pools: frozenset[str], states: frozenset[str]) -> d.Line:
    if note := re.fullmatch(r"(?is)note\b(.*)", text.strip()):
        title, _, words = (part.strip() for part in note[1].partition(":"))
        whom = re.search(r"(?i) +if +(not +)?living$", title)
        title = title[: whom.start()] if whom else title
        if not (title and words) or len(title) > MAX_TITLE:
            raise Refusal("A note has a short title, a colon and its text.")
        return d.Note(title, words, not whom[1] if whom else None)
    line = _Line(text, pools, states)
    found = _read(line)
    line.end()
    return found


def names_in(lines: Sequence[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The pools and the states that these lines bring into being, whatever else is wrong with them."""
    pools, states = set[str](), set(d.STATES)
    for text in lines:
        if found := re.match(
            r"(?:nonlethal )?(pool|count|state) ([a-z_ ]+?) ?(?:$|[:.]| if | while | unless )", fold(text)
        ):
            states.add(found[2]) if found[1] == "state" else pools.add(_key(found[2]))
    return frozenset(pools), frozenset(states)


def _check_whole(declared: d.Declaration) -> None:
    if not declared.lethal:
        raise Refusal("It needs somewhere for damage to go, such as: pool Health: hp_max")
    if len(declared.pools) > MAX_POOLS:
        raise Refusal(f"It can have at most {MAX_POOLS} pools and counts.")
    for key, (*earlier, last) in declared.pools.items():
        if last.when.clauses or not all(line.when.clauses for line in earlier):
            raise Refusal(f"Of the lines for {declared.names[key]}, the last and only the last must have no condition.")
        if key in declared.counts + [_key(state) for state in declared.states] and last.size is not None:
            raise Refusal(f"{declared.names[key]} is declared as two things.")
    if bool(set(declared.lethal) & set(declared.counts)) != (declared.scale is not None):
        raise Refusal("“drops at 10” says how much of a count is like being down. It goes with a count, and only then.")
    if not declared.reactions["damage"]:
        raise Refusal(f"It needs to say where damage goes, such as: on damage: lose amount {declared.lethal[0]}")


@lru_cache(maxsize=64)
def read_declaration(lines: tuple[str, ...]) -> d.Declaration:
    """Raises a `Refusal` with the line and the cause."""
    if len(lines) > MAX_LINES:
        raise Refusal(f"A damage system can have at most {MAX_LINES} lines.")
    names, found = names_in(lines), []
    for text in filter(plain, lines):
        try:
            found.append(read_line(text, *names))
        except Refusal as refusal:
            raise Refusal(f"“{text[:80]}”: {refusal}") from None
    _check_whole(declared := d.Declaration(tuple(found)))
    return declared
