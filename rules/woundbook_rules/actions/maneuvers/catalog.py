"""What each special attack is called, whom it is for, and what it takes."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from woundbook_rules.actions.maneuvers import disarming, grappling, openings, toppling
from woundbook_rules.actions.maneuvers.bout import Bout
from woundbook_rules.engine.being import Being, beings
from woundbook_rules.mechanics.holds import holders, partners, pinned_by
from woundbook_rules.sheet.arms import bash_arm
from woundbook_rules.sheet.attacks import Attack


class Move(NamedTuple):
    """`spellings` are its verbs. An `armed` one takes a weapon, and `options` are its other words, with captions.

    One that `strikes` may deal a weapon's damage, and so takes a type of wound.
    """

    name: str
    spellings: tuple[str, ...]
    meaning: str
    play: Callable[[Bout], None]
    tags: tuple[str, ...] = ()
    whom: Literal["foe", "friend", "partner", "holder", "self"] = "foe"
    takes: Literal["attack", "round", "no roll"] = "attack"
    armed: bool = False
    options: Mapping[str, str] = MappingProxyType({})
    strikes: bool = False


_HOLD = ("grapple",)
MOVES = {move.name: move for move in (
    Move("grapple", ("grapple",), "Grab and hold a foe, or hurt one already held", grappling.grapple, _HOLD,
         options={"": "Usual damage", "lethal": "Lethal damage", "nonlethal": "Nonlethal damage"}),
    Move("pin", ("pin",), "Hold a grappled foe still for a round", grappling.pin, _HOLD, "partner"),
    Move("escape", ("escape",), "Get out of a pin or a grapple", grappling.escape, (*_HOLD, "resisting"), "holder",
         options={"": "By a grapple check", "artist": "By Escape Artist"}),
    Move("break a pin", ("break pin", "unpin"), "Free whoever a grappled foe has pinned", grappling.break_pin, _HOLD,
         "partner"),
    Move("drag", ("drag",), "Move the grapple at half speed", grappling.drag, _HOLD, "partner"),
    Move("let go", ("let go", "release"), "End a grapple with no roll", grappling.let_go, _HOLD, "partner", "no roll"),
    Move("trip", ("trip",), "Knock a foe prone", toppling.trip, ("trip",), armed=True, strikes=True,
         options={"": "Fall if tripped in turn", "drop": "Drop the weapon if tripped in turn"}),
    Move("stand up", ("stand up", "get up"), "Stop being prone", toppling.stand_up, (), "self", "no roll"),
    Move("disarm", ("disarm",), "Knock a weapon out of a foe’s hands", disarming.disarm, ("disarm",), armed=True),
    Move("bull rush", ("bull rush", "bullrush", "bull-rush"), "Push a foe back", toppling.bull_rush, ("bull rush",)),
    Move("overrun", ("overrun",), "Run down a foe that blocks the way", toppling.overrun, ("overrun",)),
    Move("feint", ("feint",), "Deny a foe its Dexterity against the next attack", openings.feint, ("feint",)),
    Move("aid another", ("aid", "aid another"), "Give a friend +2 to attack or to AC", openings.aid, (), "friend",
         armed=True, options={"": "+2 to the next attack", "ac": "+2 to AC against the next attack"}),
    Move("shield bash", ("bash", "shield bash"), "Strike with the shield", openings.shield_bash),
    Move("coup de grace", ("coup",), "Finish a helpless foe", openings.coup_de_grace, ("coup de grace",),
         takes="round", armed=True, strikes=True),
)}  # fmt: skip


def candidates(being: Being, move: Move) -> list[Being]:
    """Whom it could be aimed at, the likeliest first."""
    if move.whom == "self":
        return [being] * being.is_a("prone")
    if move.whom in ("partner", "holder"):
        found = holders(being) if move.whom == "holder" else partners(being)
        return sorted(found, key=lambda other: not pinned_by(other))
    held = {other.id for other in partners(being)}

    def unlikely(other: Being) -> tuple[bool, ...]:
        wrong_side = (other.creature.side == being.creature.side) != (move.whom == "friend")
        return wrong_side, other.able == (move.takes == "round"), other.id not in held

    return sorted((other for other in beings(being.game) if other.id != being.id and not other.dead), key=unlikely)


def open_moves(being: Being) -> list[Move]:
    """Those that it has someone to aim at, and for a bash a shield."""
    unequipped = () if bash_arm(being.sheet) else (openings.shield_bash,)
    return [move for move in MOVES.values() if move.play not in unequipped and candidates(being, move)]


def weapons_for(being: Being, move: Move) -> list[Attack]:
    """Those to offer. A monster with none that trips does so with no weapon."""
    attacks = being.sheet.attacks if move.armed else ()
    if move.play is toppling.trip:
        tripping = [one for one in toppling.tripping_attacks(being.sheet) if one.ready]
        return tripping + [one for one in attacks if one.arm.unarmed] if tripping else []
    return [one for one in attacks if not one.ranged or (move.takes == "round" and "thrown" not in one.tags)]
