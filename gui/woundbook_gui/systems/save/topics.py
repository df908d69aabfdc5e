"""Where the manual explains the Damage Save."""

from woundbook_gui.parts.manual.pages import Topic
from woundbook_gui.systems.common.topics import SystemTopics

TOPICS = SystemTopics(
    states={
        **dict.fromkeys(("dead", "dying", "stable", "unconscious"), Topic("damage-save", "Dying")),
        **dict.fromkeys(("dazed", "prone"), Topic("damage-save", "Actions")),
        "": Topic("damage-save", "Margins"),
    },
    rolls={"damage-save": Topic("damage-save", "Margins")},
    dialogs={"track": Topic("damage-save", "Further tracks")},
)
