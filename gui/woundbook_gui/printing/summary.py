"""The party at a glance, for the game master."""

from collections.abc import Sequence

from woundbook_gui.printing.belongings import A_PAGE_OF_LINES
from woundbook_gui.printing.blocks import PENCIL, Column, Row, Table, Title, prose
from woundbook_gui.printing.cells import Piece, small, strong
from woundbook_gui.printing.flow import Handout, Section
from woundbook_gui.printing.rolls import damage_words
from woundbook_rules.base.clock import spell_time
from woundbook_rules.base.text import number, signed
from woundbook_rules.engine.case import Case
from woundbook_rules.sheet.basics import SAVES

_FIXED = {"AC": "ac", "Touch": "touch", "Flat": "flat_footed", "Speed": "speed"}
_ROLLED = {
    "Init": "init",
    **{key.capitalize(): key for key in SAVES},
    **{name: f"skill:{name}" for name in ("Listen", "Spot", "Search", "Heal")},
    "Motive": "skill:Sense Motive",
}
_MOST_IN_DETAIL, _MOST_WITH_ROOM = 8, 6


def party_summary(cases: Sequence[Case], title: str) -> Handout:
    system = cases[0].system
    figures = [Column("Name", 4), *(Column(name, 1) for name in (*_FIXED, *_ROLLED))]
    state = [Column("Name"), Column("State"), Column("Limits"), Column("Damage since", 1, 120)]
    room = 2 * PENCIL if len(cases) <= _MOST_WITH_ROOM else PENCIL
    parts = [
        Section("", Title("The party", f"{title} · {system.name}", spell_time(cases[0].now))),
        Section("Figures", Table(figures, [_figures(case) for case in cases]), "As they stand, with every penalty in"),
        Section("Damage", Table(state, [_state(case) for case in cases], room, grid=True)),
    ]
    if len(cases) <= _MOST_IN_DETAIL:
        columns = [Column("Name"), Column("Who", 1), Column("In hand", 1)]
        parts.append(Section("Who they are", Table(columns, [_who(case) for case in cases])))
    return Handout(f"{title} · party summary", [*parts, Section("Notes", prose([], A_PAGE_OF_LINES))])


def _figures(case: Case) -> Row:
    sheet = case.sheet
    ac, *others = (number(sheet.figure(key).total) for key in _FIXED.values())
    return strong(case.name), strong(ac), *others, *(signed(sheet.figure(key).total) for key in _ROLLED.values())


def _state(case: Case) -> Row:
    upon = ", ".join(effect.title for effect in case.creature.status.effects)
    state: list[Piece] = [case.headline, small(upon and f"({upon})")]
    return strong(case.name), state, [_limits(case), small(", ".join(case.sheet.defenses))], ""


def _limits(case: Case) -> str:
    system = case.system
    if case.living or not system.counts_points:
        return system.endurance(case)
    return f"destroyed at {system.thresholds(case).dies} {system.damage_name.lower()}"


def _who(case: Case) -> Row:
    sheet, details = case.sheet, case.creature.build.details
    about = " · ".join(filter(None, (details.player, details.alignment, details.languages)))
    ready = [attack for attack in sheet.attacks if attack.ready]
    ready = [attack for attack in ready if not attack.arm.unarmed] or ready
    attacks = "\n".join(f"{attack.name} {attack.bonus_text}, {damage_words(attack)}" for attack in ready[:2])
    return strong(case.name), [sheet.summary, small(about and f"\n{about}")], attacks
