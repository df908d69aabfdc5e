"""Where the manual explains Hit Points."""

from woundbook_gui.parts.manual.pages import Topic
from woundbook_gui.systems.common.topics import SystemTopics

_BELOW_ZERO = Topic("hit-points", "Disabled, dying and dead")
_NONLETHAL = Topic("hit-points", "Nonlethal damage")

TOPICS = SystemTopics(
    states={
        "dead": _BELOW_ZERO,
        "dying": _BELOW_ZERO,
        "stable": Topic("hit-points", "Recovering below zero"),
        "disabled": _BELOW_ZERO,
        "unconscious": _NONLETHAL,
        "staggered": _NONLETHAL,
        "": _BELOW_ZERO,
    },
    rolls={"massive-damage": Topic("hit-points", "Massive damage")},
    dialogs={},
)
