"""Where the manual explains Damage Levels."""

from woundbook_gui.parts.manual.pages import Topic
from woundbook_gui.systems.common.topics import SystemTopics

TOPICS = SystemTopics(
    states={
        **dict.fromkeys(("dying", "stable"), Topic("damage-levels", "Dying and first aid")),
        "unconscious": Topic("damage-levels", "Waking"),
        "": Topic("damage-levels", "The ladder"),
    },
    rolls={
        "cheat-death": Topic("damage-levels", "Cheating death"),
        "stay-conscious": Topic("damage-levels", "Staying conscious"),
        "subdual": Topic("damage-levels", "Subdual damage"),
    },
    dialogs={},
)
