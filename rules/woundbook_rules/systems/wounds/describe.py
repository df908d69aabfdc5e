"""Single wounds in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woundbook_rules.base.clock import spell_moment, spell_stamp
from woundbook_rules.systems.wounds import ledger
from woundbook_rules.systems.wounds.settings import BATTERED_BONES, REOPEN

if TYPE_CHECKING:
    from woundbook_rules.engine.case import Case
    from woundbook_rules.systems.wounds.state import Wound


def wound_state(wound: Wound) -> str:
    if wound.type == "X":
        return "Heals with rest"
    if wound.treatment == "magic":
        return "Closed by magic"
    if wound.treatment == "treated":
        return "Bandaged" if ledger.is_cut(wound) else "Treated"
    if ledger.is_bleeding(wound):
        return "Bleeding"
    return "Spreading" if wound.type == "M" and wound.due_at is not None else "Untreated"


def treat_verb(wound: Wound) -> str:
    return "Bandage" if ledger.is_cut(wound) else "Treat"


def wound_next(case: Case, wound: Wound, *, exactly: bool = False) -> str:
    """What it does next, and when: `exactly` by the clock, for paper, and not as so long from now."""
    if case.dead:
        return ""
    if wound.due_at is None:
        may_tear = wound.treatment == "treated" and ledger.is_cut(wound) and case.switch(REOPEN.key) and case.living
        return f"Fortitude DC {ledger.REOPEN_DC + wound.value} on exertion, or it reopens" if may_tear else ""
    when = (spell_stamp if exactly else spell_moment)(wound.due_at, case.now)
    if wound.type != "B":
        return f"+{ledger.GROWTH[wound.type]} {when}"
    cost = "−1 Str, Dex and Cha" if case.switch(BATTERED_BONES.key) else "−1 Cha"
    return f"Fortitude DC {ledger.BRUISE_DC + wound.value} {when}, or {cost}"


def coming(case: Case) -> str:
    health = ledger.health_of(case)
    if health.fainted_until is not None:
        return f"Wakes {spell_moment(health.fainted_until, case.now)}, staggered"
    timed = [wound for wound in health.wounds if wound.due_at is not None]
    if not timed:
        return ""
    first = min(timed, key=lambda wound: wound.due_at or 0)
    when = spell_moment(first.due_at or 0, case.now)
    if first.type == "B":
        return f"Bruise save {when}"
    growth = sum(ledger.GROWTH.get(wound.type, 0) for wound in timed if wound.due_at == first.due_at)
    return f"Loses {growth} more {when}"
