"""The look: named colours, fonts by role, and sizes that follow the font.

Painted widgets ask for these while they paint and keep none, so a change of theme or zoom needs no help from them.
"""

from woundbook_gui.kit.theme.colours import Colour, Tone, colour, ink, tint
from woundbook_gui.kit.theme.fonts import Role, font, metrics, px, shaped, text_width, wrapped

__all__ = [
    "Colour",
    "Role",
    "Tone",
    "colour",
    "font",
    "ink",
    "metrics",
    "px",
    "shaped",
    "text_width",
    "tint",
    "wrapped",
]
