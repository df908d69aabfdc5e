"""The panel of each damage system. Only the one in use is imported."""

from woundbook_gui.panels.base import DamagePanel


def panel_kind(system: str) -> type[DamagePanel]:
    match system:
        case "levels":
            from woundbook_gui.panels.levels import LevelsPanel

            return LevelsPanel
        case "wounds":
            from woundbook_gui.panels.wounds import WoundsPanel

            return WoundsPanel
        case "save":
            from woundbook_gui.panels.save import SavePanel

            return SavePanel
        case "hp":
            from woundbook_gui.panels.hit_points import HitPointsPanel

            return HitPointsPanel
    raise LookupError(f"The damage system “{system}” has no panel.")
