"""What Damage Levels remembers of a creature."""

from woundbook_rules.base.limits import Amount, Seconds
from woundbook_rules.base.record import Record


class LevelsHealth(Record, frozen=True, tag_field="system", tag="levels"):
    points: Amount = 0
    stable: bool = False
    out_cold: bool = False
    cared_for: bool = False
    wakes_at: Seconds | None = None
    brink_save_at: Seconds | None = None
    quiet_day_ends_at: Seconds | None = None
    subdual: Amount = 0
    subdued: bool = False
    subdual_fades_at: Seconds | None = None
