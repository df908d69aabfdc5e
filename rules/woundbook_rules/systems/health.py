"""The injuries that a creature can hold: one kind of record for each system."""

from woundbook_rules.systems.hp.state import HpHealth
from woundbook_rules.systems.levels.state import LevelsHealth
from woundbook_rules.systems.save.state import SaveHealth
from woundbook_rules.systems.wounds.state import WoundsHealth

Health = LevelsHealth | WoundsHealth | SaveHealth | HpHealth
