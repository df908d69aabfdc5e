"""Where the manual explains each state and each roll."""

from woundbook_gui.parts.manual.pages import FIRST_PAGE, Topic
from woundbook_rules.base.rolls import RollRequest
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import System

_BELOW_ZERO = Topic("hit-points", "Disabled, dying and dead")
_HIT_POINT_STATES = {
    "dead": _BELOW_ZERO,
    "dying": _BELOW_ZERO,
    "stable": Topic("hit-points", "Recovering below zero"),
    "disabled": _BELOW_ZERO,
    "unconscious": Topic("hit-points", "Nonlethal damage"),
    "staggered": Topic("hit-points", "Nonlethal damage"),
}
# By system and condition, the most pressing first. "" is any other state.
STATES = {
    "levels": {
        **dict.fromkeys(("dying", "stable"), Topic("damage-levels", "Dying and first aid")),
        "unconscious": Topic("damage-levels", "Waking"),
        "": Topic("damage-levels", "The ladder"),
    },
    "wounds": {
        **_HIT_POINT_STATES,
        "bleeding": Topic("wounds", "Bleeding"),
        "": Topic("wounds", "Wounds and their types"),
    },
    "save": {
        **dict.fromkeys(("dead", "dying", "stable", "unconscious"), Topic("damage-save", "Dying")),
        **dict.fromkeys(("dazed", "prone"), Topic("damage-save", "Actions")),
        "": Topic("damage-save", "Margins"),
    },
    "hp": {**_HIT_POINT_STATES, "": _BELOW_ZERO},
}

# By the kind of the roll.
ROLLS = {
    **dict.fromkeys(("attack", "confirm", "area-save"), Topic("fights", "Attacks")),
    **dict.fromkeys(("poison", "negative-level"), Topic("play-tab", "Effects")),
    "bruise": Topic("wounds", "Bruises"),
    "care": Topic("time-and-rest", "Rest and care"),
    "cheat-death": Topic("damage-levels", "Cheating death"),
    "check": Topic("play-tab", "Rolls"),
    "damage-save": Topic("damage-save", "Margins"),
    "exceed-con": Topic("wounds", "Wounds above Constitution"),
    "initiative": Topic("fights", "Turns"),
    "massive-damage": Topic("hit-points", "Massive damage"),
    "reopen": Topic("wounds", "Bandages that tear"),
    "spell-failure": Topic("sheet", "Spells"),
    "stay-conscious": Topic("damage-levels", "Staying conscious"),
    "subdual": Topic("damage-levels", "Subdual damage"),
    "treat": Topic("wounds", "Treating a wound"),
}


def condition_topic(system: System, condition: str) -> Topic:
    states = STATES.get(system.key, {})
    return states.get(condition) or states.get("", Topic(system.manual_page))


def state_topic(being: Being) -> Topic:
    pressing = next((condition for condition in STATES.get(being.system.key, ()) if condition in being.conditions), "")
    return condition_topic(being.system, pressing)


def roll_topic(request: RollRequest, being: Being | None) -> Topic:
    """Other rolls that can fail, such as first aid and waking, belong to the state of the creature concerned."""
    otherwise = state_topic(being) if being and request.can_fail else Topic(FIRST_PAGE, "Rolling dice")
    return ROLLS.get(request.kind, otherwise)
