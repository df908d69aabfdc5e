"""Where the manual explains each part of the window, each state and each roll."""

from typing import NamedTuple

from woundbook_gui.manual import FIRST_PAGE
from woundbook_rules.base.rolls import RollRequest
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import System


class Topic(NamedTuple):
    page: str
    heading: str = ""


# By the module or package that a page or dialog is defined in. The longest match counts.
PARTS = {
    "amend": Topic("solo-play", "Amend an entry"),
    "building": Topic("building"),
    "dialogs.afflictions": Topic("play-tab", "Effects"),
    "dialogs.by_hand": Topic("play-tab", "Damage and healing"),
    "dialogs.change_system": Topic("time-and-rest", "Changing system"),
    "dialogs.check": Topic("time-and-rest", "Exertion"),
    "dialogs.creature": Topic("sheet", "A creature from bare figures"),
    "dialogs.danger": Topic(FIRST_PAGE, "Letting time pass"),
    "dialogs.effects": Topic("play-tab", "Effects"),
    "dialogs.harm": Topic("play-tab", "Damage and healing"),
    "dialogs.interrupted_night": Topic("time-and-rest", "Rest and care"),
    "dialogs.picking": Topic("sheet"),
    "dialogs.rules": Topic(FIRST_PAGE, "Choosing the rules"),
    "dialogs.shares": Topic("wounds", "Healing"),
    "dialogs.track": Topic("damage-save", "Further tracks"),
    "dialogs.use_ability": Topic("play-tab"),
    "dialogs.wait": Topic("time-and-rest", "The clock"),
    "dialogs.wound_type": Topic("wounds", "Wounds and their types"),
    "fight": Topic("fights", "Turns"),
    "fight.area": Topic("fights", "Attacks"),
    "fight.attack": Topic("fights", "Attacks"),
    "fight.ending": Topic("fights", "Afterward"),
    "fight.foes": Topic("fights", "Foes"),
    "fight.triage": Topic("fights", "Afterward"),
    "files": Topic("files"),
    "forecast.compare": Topic("solo-play", "Compare the systems"),
    "healing": Topic("time-and-rest", "The healing dialog"),
    "homebrew": Topic("building", "Homebrew"),
    "importing": Topic("importing"),
    "pages.abilities": Topic("sheet", "Abilities"),
    "pages.feats": Topic("sheet", "Feats"),
    "pages.gear": Topic("sheet", "Gear"),
    "pages.notes": Topic("sheet", "Notes"),
    "pages.play": Topic("play-tab"),
    "pages.skills": Topic("sheet", "Skills"),
    "pages.spells": Topic("sheet", "Spells"),
    "printing": Topic("printing"),
    "sheet": Topic("sheet"),
    "solo": Topic("solo-play", "The Solo menu"),
}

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


def part_topic(part: object) -> Topic:
    module = type(part).__module__.partition(".")[2]
    return PARTS.get(module) or PARTS.get(module.partition(".")[0], Topic(FIRST_PAGE))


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
