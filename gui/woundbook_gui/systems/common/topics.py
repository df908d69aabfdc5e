"""What a system says of its pages in the manual."""

from typing import NamedTuple

from woundbook_gui.parts.manual.pages import Topic


class SystemTopics(NamedTuple):
    """`states` are by condition, the most pressing first, and "" is any other state. `rolls` are by the kind of the
    roll, and `dialogs` by their module in the system's folder.
    """

    states: dict[str, Topic]
    rolls: dict[str, Topic]
    dialogs: dict[str, Topic]
