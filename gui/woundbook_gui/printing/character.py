"""A character's sheet: a first page to fight from, and the rest flowing on.

Its figures leave out what a single action or hit changes, such as being prone; "Now" says what that does to them.
"""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten

from woundbook_gui.printing import belongings, rolls, spells, talents
from woundbook_gui.printing.blocks import Column, Row, Table, Tile, Tiles, Title
from woundbook_gui.printing.cells import Cell, Piece, small, strong
from woundbook_gui.printing.damage import damage_block
from woundbook_gui.printing.flow import Beside, Handout, IfItFits, Part, Section
from woundbook_gui.printing.rage import other_temper
from woundbook_rules.base.clock import MINUTE, spell_duration, spell_time
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted, number, signed
from woundbook_rules.engine.case import Case
from woundbook_rules.sheet.basics import ABILITIES, ABILITY_NAMES, SAVES
from woundbook_rules.sheet.modifiers import Figure
from woundbook_rules.sheet.names import figure_name
from woundbook_rules.sheet.sheet import RESTED, Sheet
from woundbook_rules.systems.save.state import SaveHealth

DEFENSE_SHARE = 0.62
_LONGEST_STATE, _AN_AILMENT = 56, 14  # beside the name; "Now" has the rest
_SOON = 5 * MINUTE  # the clock shows no rounds, so what comes sooner is counted down
_SHORT_NAMES = {"Base figure": "base"} | {name: ability.capitalize() for ability, name in ABILITY_NAMES.items()}
_MAY_CHANGE = (*ABILITIES, "ac", "touch", "flat_footed", *SAVES, "grapple", "speed")


def unhurt(case: Case) -> Case:
    """Healed and rested, with nothing upon it."""
    health = case.system.unhurt()
    if isinstance(case.health, SaveHealth):
        health = SaveHealth(tracks=tuple(replace(track, step=0) for track in case.health.tracks))
    return Case(case.game, replace(case.creature, health=health, status=RESTED, dead=False, temporary=()))


def character_sheet(case: Case) -> Handout:
    sheet, damage = case.body, damage_block(case)
    details = sheet.build.details
    experience = f"{details.experience:,} XP" if details.experience else ""
    about = " · ".join(filter(None, (sheet.summary, details.alignment, experience)))
    hurt = case.dead or case.health != unhurt(case).health or case.temporary_points or case.ailments
    room = max(_LONGEST_STATE, len(case.system.headline(case)) + _AN_AILMENT)
    state = f"{shorten(case.headline, room, placeholder=' …')}\n" if hurt else ""
    attacks, defense = rolls.attacks(case, damage.penalties), Beside(_defense(case), damage.healing, DEFENSE_SHARE)
    now = Section("Now", Table([Column(least=74), Column()], list(_now(case))))
    # A foe's special attacks are among its notes, and it has no use for a page of empty lines.
    foe = case.creature.side == "foe"
    parts: list[Part] = [
        Section("", Title(case.name, about, state + spell_time(case.now))),
        Section("", Tiles(_abilities(sheet), details.portrait)),
        *damage.parts,
        IfItFits([*damage.lists, attacks, defense], [defense, attacks, *damage.lists]),
        now,
        *([belongings.notes(sheet, 0)] if foe else []),
        talents.uses(sheet),
        belongings.supplies(sheet),
        rolls.skills(case, damage.penalties, brief=foe),
        *talents.sections(sheet),
        *spells.sections(sheet),
        *belongings.sections(sheet, to_fill_in=not foe),
        *([] if foe else [belongings.notes(sheet, belongings.A_PAGE_OF_LINES)]),
    ]
    return Handout(f"{case.name} · {case.system.name}", parts)


def _abilities(sheet: Sheet) -> list[Tile]:
    tiles = []
    for ability in ABILITIES:
        score, usual = sheet.score(ability), sheet.at_rest.score(ability)
        note = "—" if score is None else str(score) if score == usual else f"{score}, was {usual}"
        tiles.append(Tile(ability, signed(sheet.modifier(ability)), note))
    return tiles


def _defense(case: Case) -> Section:
    sheet = case.body
    ac, touch, flat, speed = (number(sheet.figure(key).total) for key in ("ac", "touch", "flat_footed", "speed"))
    armor: list[Piece] = [f"touch {touch}, flat-footed {flat}", small(_sometimes(sheet.figure("ac")))]
    rows: list[Row] = [(strong(f"AC {ac}"), armor)]
    for key in SAVES:
        figure = sheet.figure(key)
        made_of: list[Piece] = [_made_of(sheet, figure), small(_sometimes(figure))]
        rows.append((strong(f"{figure_name(key)} {signed(figure.total)}"), made_of))
    rows.append((strong(f"Speed {speed} ft"), ", ".join(case.sheet.defenses)))
    return Section("Defense", Table([Column(least=74), Column()], rows))


def _made_of(sheet: Sheet, save: Figure) -> str:
    """As in "base +3, Con +2", with the classes taken together."""
    names = _SHORT_NAMES | {f"{entry.name} {entry.level}": "base" for entry in sheet.classes}
    parts: Counter[str] = Counter()
    for source in save.sources:
        parts[names.get(source.name, source.name)] += source.value * source.counted
    return ", ".join(
        f"{name.removesuffix(f' {signed(value)}')} {signed(value)}" for name, value in parts.items() if value
    )


def _sometimes(figure: Figure) -> str:
    extras = ", ".join(f"{signed(source.value)} {source.note}" for source in figure.situational)
    return f"({extras})" if extras else ""


def _changes(before: Sheet, after: Sheet, keys: tuple[str, ...]) -> str:
    changed = [(key, total) for key in keys if (total := after.figure(key).total) != before.figure(key).total]
    spelt = ((key, signed(total) if key in (*SAVES, "grapple") else number(total)) for key, total in changed)
    return ", ".join(f"{figure_name(key)} {total}" for key, total in spelt)


def _now(case: Case) -> Iterator[tuple[Cell, Cell]]:
    status = case.creature.status
    if posed := _changes(case.body, case.sheet, ("ac", "speed")):
        yield strong("For the moment"), posed
    upon = [
        *(each.title + _lasting(each.ends_at, case.now) for each in status.effects),
        *(f"{dose.poison.name}: DC {dose.poison.dc} save {_due(dose.due_at, case.now)}" for dose in status.doses),
        *([counted(len(status.negative_levels), "negative level")] if status.negative_levels else []),
        *(f"{lost} {ABILITY_NAMES[ability]} damage" for ability, lost in status.ability_damage.items() if lost),
        *(f"{lost} {ABILITY_NAMES[ability]} drain" for ability, lost in status.ability_drain.items() if lost),
    ]
    if upon:
        yield strong("Counted in"), "; ".join(upon)
    if temper := other_temper(case):
        keys = (*_MAY_CHANGE, "hp_max") if case.system.uses_hit_points else _MAY_CHANGE
        lasts = f"For {spell_duration(temper.seconds)}: " if temper.seconds else ""
        tires = "" if case.body.has("tireless") else "\nA rage ends in fatigue: −2 Str and Dex, no charging or running."
        yield strong(temper.name), [lasts + _changes(case.body, temper.case.body, keys), small(tires)]


def _lasting(ends_at: int | None, now: int) -> str:
    if ends_at is None:
        return ""
    return f", {spell_duration(ends_at - now)} left" if ends_at - now < _SOON else f" until {_moment(ends_at)}"


def _due(due_at: int, now: int) -> str:
    return f"in {spell_duration(max(0, due_at - now))}" if due_at - now < _SOON else f"on {_moment(due_at)}"


def _moment(seconds: int) -> str:
    return spell_time(seconds).replace(" ·", ",").lower()
