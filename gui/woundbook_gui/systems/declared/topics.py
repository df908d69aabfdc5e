"""Where the manual explains the declared systems."""

from woundbook_gui.parts.manual.pages import Topic
from woundbook_gui.systems.common.topics import SystemTopics

TOPICS = SystemTopics(states={"": Topic("damage-systems")}, rolls={}, dialogs={})
