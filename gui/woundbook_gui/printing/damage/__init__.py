"""The damage block of each system. A `blank` one has gaps in place of the creature's own figures."""

from woundbook_gui.printing.damage import hit_points, levels, save, wounds
from woundbook_gui.printing.damage.base import DamageBlock
from woundbook_rules.engine.being import Being

_BY_SYSTEM = {"levels": levels.block, "wounds": wounds.block, "save": save.block, "hp": hit_points.block}


def damage_block(being: Being, *, blank: bool = False) -> DamageBlock:
    return _BY_SYSTEM[being.game.system](being, blank)
