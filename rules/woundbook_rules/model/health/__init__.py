"""The injuries that a creature can hold: one kind of record for each system."""

from woundbook_rules.model.health.declared import DeclaredHealth
from woundbook_rules.model.health.hp import HpHealth
from woundbook_rules.model.health.levels import LevelsHealth
from woundbook_rules.model.health.save import SaveHealth
from woundbook_rules.model.health.wounds import WoundsHealth

Health = LevelsHealth | WoundsHealth | SaveHealth | HpHealth | DeclaredHealth
