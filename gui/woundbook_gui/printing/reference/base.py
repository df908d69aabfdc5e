"""The mark of a house rule, and the rules that every system shares."""

from woundbook_rules.engine.case import Case
from woundbook_rules.mechanics.healer import CARE_DC
from woundbook_rules.state.settings import SELF_CARE, Setting

HOUSE = "†"

Topics = dict[str, dict[str, str]]
"""By heading, each rule's name and text. One with no text is not in force."""


def marked(case: Case, setting: Setting, text: str) -> str:
    """The text, with the mark if the setting as it stands is a house rule."""
    return text + HOUSE * setting.is_house(case.game.rules[setting.key])


def switched(case: Case, setting: Setting, on: str, off: str = "") -> str:
    text = on if case.switch(setting.key) else off
    return text and marked(case, setting, text)


def shared(case: Case) -> Topics:
    system = case.system
    who = switched(case, SELF_CARE, "A healer may be one of them.", "Nobody tends themselves.")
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
