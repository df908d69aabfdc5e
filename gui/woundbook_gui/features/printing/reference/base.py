"""The mark of a house rule, and the rules that every system shares."""

from woundbook_rules.engine.being import Being
from woundbook_rules.mechanics.healer import CARE_DC
from woundbook_rules.model.settings import SELF_CARE, Setting

HOUSE = "†"

Topics = dict[str, dict[str, str]]
"""By heading, each rule's name and text. One with no text is not in force."""


def marked(being: Being, setting: Setting, text: str) -> str:
    """The text, with the mark if the setting as it stands is a house rule."""
    return text + HOUSE * setting.is_house(being.game.rules[setting.key])


def switched(being: Being, setting: Setting, on: str, off: str = "") -> str:
    text = on if being.switch(setting.key) else off
    return text and marked(being, setting, text)


def shared(being: Being) -> Topics:
    system = being.system
    who = switched(being, SELF_CARE, "A healer may be one of them.", "Nobody tends themselves.")
    care = (
        f"One Heal check a day for each patient, DC {CARE_DC}, for up to six. {who} The dying need first aid instead."
    )
    doubled = " Care doubles that." if system.care_doubles_abilities else ""
    at_zero = ", or at 0 hit points" if system.uses_hit_points else ""
    return {
        "At all times": {
            "Care": care if system.has_care else "",
            "Ability damage": f"Each score regains 1 a night, or 2 a day in bed.{doubled} Drain stays until restored.",
            "Constitution": "When it changes, damage stays and all else is worked out again. At 0, death. Those with "
            f"none do not bleed or heal by rest, and are destroyed where others would be dying{at_zero}.{HOUSE}",
        }
    }
