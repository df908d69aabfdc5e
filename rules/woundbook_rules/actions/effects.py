"""What comes and goes: effects, ways of fighting, daily uses, poison and negative levels."""

from woundbook_rules.base.clock import DAY, checked_span, duration_text
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed, whole_number
from woundbook_rules.building.measures import parse_change
from woundbook_rules.content.library import library_of, name_key
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.blow import Blow
from woundbook_rules.engine.table import Actor, Table
from woundbook_rules.mechanics import afflictions, harm, upkeep
from woundbook_rules.mechanics.attacking import require_awake
from woundbook_rules.mechanics.effects import effects_named, end_effects, start_effect
from woundbook_rules.model.basics import MAX_HIT_DICE
from woundbook_rules.model.definitions import Poison
from woundbook_rules.model.game import Game
from woundbook_rules.model.modifiers import Modifier
from woundbook_rules.sheet.idle import effect_is_idle, refuse_idle_choice
from woundbook_rules.sheet.names import checked_modifiers
from woundbook_rules.sheet.switches import NUMBERED, SWITCH_NAMES, most_of
from woundbook_rules.sheet.uses import UseRow

_WEEK = 7 * DAY


class StartEffect(Action, frozen=True):
    """See `effects.start_effect`. `others` get it too."""

    target: int
    name: str
    seconds: int | None = None
    level: int | None = None
    choice: str = ""
    modifiers: tuple[Modifier, ...] = ()
    lasting: bool = False
    others: tuple[int, ...] = ()

    def label(self, game: Game) -> str:
        return self.name

    def apply(self, table: Table) -> None:
        name = " ".join(self.name.split())
        if not name:
            raise Refusal("An effect needs a name.")
        if self.level is not None and not 1 <= self.level <= 100:
            raise Refusal("A caster level runs from 1 to 100.")
        for actor in map(table.actor, dict.fromkeys((self.target, *self.others))):
            modifiers = checked_modifiers(actor.body.library, self.modifiers)
            start_effect(actor, name, self.seconds, self.level, self.choice, modifiers, lasting=self.lasting)
        if not self.modifiers and effect_is_idle(library_of(table.game.homebrew).effects.find(name)):
            table.log(f"{name} changes no figure: Woundbook keeps its time, and the rest is yours to apply.")


def _effect_name(actor: Actor, typed: str) -> str:
    """That of the effect meant: by its name or title, another name for it, or words that only it has."""
    effects, known = actor.creature.status.effects, actor.body.library.effects.find(typed)
    for name in (typed, known.name) if known else (typed,):
        if any(map(effects_named(name), effects)):
            return name
    words = set(name_key(typed).split())
    if len(near := {effect.title for effect in effects if words and words <= set(name_key(effect.title).split())}) == 1:
        return near.pop()
    has = f" What can be ended: {listed(dict.fromkeys(effect.title for effect in effects))}." if effects else ""
    raise Refusal(f"{actor.name} has no effect “{typed}” to end.{has}")


class EndEffect(Action, frozen=True):
    target: int
    name: str

    def label(self, game: Game) -> str:
        return f"End {self.name}"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        end_effects(actor, effects_named(_effect_name(actor, self.name)))


class RetimeEffect(Action, frozen=True):
    """It now ends after `seconds`, or with None lasts until ended."""

    target: int
    name: str
    seconds: int | None

    def label(self, game: Game) -> str:
        return f"Change the length of {self.name}"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        status, meant = actor.creature.status, effects_named(_effect_name(actor, self.name))
        ends_at = None if self.seconds is None else table.now + max(1, checked_span(self.seconds))
        names = {effect.name for effect in status.effects if meant(effect)}
        span = "until ended" if ends_at is None else duration_text(ends_at - table.now)
        actor.edit(
            f"{self.name} on {actor.name} now lasts {span}.",
            status=replace(
                status, effects=tuple(replace(e, ends_at=ends_at) if meant(e) else e for e in status.effects)
            ),
            temporary=tuple(replace(t, ends_at=ends_at) if t.source in names else t for t in actor.creature.temporary),
        )


class SetSwitch(Action, frozen=True):
    """`key` is a field of `Switches`; 0 is off."""

    target: int
    key: str
    value: int

    def label(self, game: Game) -> str:
        return SWITCH_NAMES[self.key]

    def apply(self, table: Table) -> None:
        actor, name, numbered = table.actor(self.target), SWITCH_NAMES[self.key], self.key in NUMBERED
        most, status = int(most_of(actor.body, self.key)), actor.creature.status
        if not 0 <= self.value <= most:
            raise Refusal(f"{name} runs from 0 to {most}." if most else f"{actor.name} cannot use {name} now.")
        switches = replace(status.switches, **{self.key: self.value if numbered else bool(self.value)})
        setting = "off" if not self.value else self.value if numbered else "on"
        actor.edit(f"{actor.name}: {name} {setting}.", status=replace(status, switches=switches))


def _use_row(actor: Actor, name: str) -> UseRow:
    for row in actor.body.uses:
        if name_key(row.name) == name_key(name):
            return row
    raise Refusal(f"{actor.name} has no “{name}” to use.")


def _set_used(actor: Actor, row: UseRow, used: int, text: str) -> None:
    status = actor.creature.status
    renews = {row.name: actor.now + _WEEK} | status.renews_at if row.definition.period == "week" else status.renews_at
    counts = {name: count for name, count in (status.used | {row.name: used}).items() if count}
    renews = {name: moment for name, moment in renews.items() if name in counts}
    actor.edit(
        f"{text} ({row.total - used} of {row.total} left).", status=replace(status, used=counts, renews_at=renews)
    )


class UseAbility(Action, frozen=True):
    """Spends `count` uses, which for a healing ability are points, on `recipient` or else on the user."""

    target: int
    name: str
    count: int = 1
    recipient: int | None = None
    choice: str = ""

    def label(self, game: Game) -> str:
        return f"Use {self.name}"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        row, recipient = _use_row(actor, self.name), table.actor(self.recipient or self.target)
        require_awake(actor)
        if not 1 <= self.count <= row.left:
            raise Refusal(f"{actor.name} has {row.left or 'none'} of {row.name} left.")
        uses, whom = row.definition, "" if recipient is actor else f" on {recipient.name}"
        spell = actor.body.library.spells.require(uses.spell) if uses.spell else None
        refuse_idle_choice(actor.body.library, row.name, uses.effect or (spell.effect if spell else ""), self.choice)
        _set_used(actor, row, row.used + self.count, f"{actor.name} uses {row.name}{whom}")
        if uses.heals and recipient is not actor and recipient.body.is_of_type("undead"):
            harm.strike(recipient, self.count, Blow("M", row.name.lower()))
        elif uses.heals:
            harm.cure(recipient, self.count, row.name.lower())
        if uses.effect:
            start_effect(recipient, uses.effect, None, row.level, self.choice)
        if spell:
            aimed = self.recipient is not None or not spell.damage
            from woundbook_rules.mechanics.working import Working, ability_dc, work_spell

            working = Working(spell, row.level, ability_dc(actor, spell), self.choice)
            work_spell(actor, working, [recipient] if aimed else [])


class SetUsesLeft(Action, frozen=True):
    target: int
    name: str
    left: int

    def label(self, game: Game) -> str:
        return f"Set uses of {self.name}"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        row = _use_row(actor, self.name)
        if not 0 <= self.left <= row.total:
            raise Refusal(f"{row.name} has from 0 to {row.total} left.")
        _set_used(actor, row, row.total - self.left, f"{actor.name}’s {row.name} is set by hand")


class ChangeUsesLeft(Action, frozen=True):
    target: int
    name: str
    change: int

    def label(self, game: Game) -> str:
        return f"Change uses of {self.name}"

    def apply(self, table: Table) -> None:
        left = _use_row(table.actor(self.target), self.name).left + self.change
        SetUsesLeft(self.target, self.name, left).apply(table)


def uses_as_typed(target: int, row: UseRow, text: str) -> Action:
    """A count of the uses left, or with a sign a change to it."""
    if (change := parse_change(text, "The uses")) is not None:
        return ChangeUsesLeft(target, row.name, change)
    return SetUsesLeft(target, row.name, whole_number(text.strip() or "0", "Uses left", 0, row.total))


class RefreshDay(Action, frozen=True):
    """Gives slots and daily uses back with no time passing."""

    target: int

    def label(self, game: Game) -> str:
        return "Regain spells and uses"

    def apply(self, table: Table) -> None:
        upkeep.refresh_uses(table.actor(self.target))


class Envenom(Action, frozen=True):
    target: int
    poison: Poison

    def label(self, game: Game) -> str:
        return self.poison.name

    def apply(self, table: Table) -> None:
        afflictions.poison(table.actor(self.target), self.poison)


class CurePoison(Action, frozen=True):
    """Spares it the second saves still to come."""

    target: int

    def label(self, game: Game) -> str:
        return "Neutralize poison"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        if not afflictions.cure_poison(actor):
            raise Refusal(f"No poison is at work in {actor.name}.")


class DrainLevels(Action, frozen=True):
    """See `afflictions.drain_levels`. A `count` below 0 removes negative levels."""

    target: int
    count: int
    dc: int | None = None
    seconds: int | None = None

    def label(self, game: Game) -> str:
        return "Negative levels"

    def apply(self, table: Table) -> None:
        actor = table.actor(self.target)
        if not 1 <= abs(self.count) <= MAX_HIT_DICE:
            raise Refusal(f"Give from 1 to {MAX_HIT_DICE:,} negative levels.")
        if self.count > 0:
            afflictions.drain_levels(actor, self.count, self.dc, self.seconds)
        elif actor.creature.status.negative_levels:
            afflictions.restore_levels(actor, -self.count)
        else:
            raise Refusal(f"{actor.name} has no negative levels.")
