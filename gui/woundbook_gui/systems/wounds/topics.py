"""Where the manual explains Wounds, Bruises, and Blood."""

from woundbook_gui.parts.manual.pages import Topic
from woundbook_gui.systems.common.topics import SystemTopics
from woundbook_gui.systems.hp import topics as hit_points

_TYPES = Topic("wounds", "Wounds and their types")

TOPICS = SystemTopics(
    states={**hit_points.TOPICS.states, "bleeding": Topic("wounds", "Bleeding"), "": _TYPES},
    rolls={
        "bruise": Topic("wounds", "Bruises"),
        "exceed-con": Topic("wounds", "Wounds above Constitution"),
        "reopen": Topic("wounds", "Bandages that tear"),
        "treat": Topic("wounds", "Treating a wound"),
    },
    dialogs={"shares": Topic("wounds", "Healing"), "damage_type": _TYPES},
)
