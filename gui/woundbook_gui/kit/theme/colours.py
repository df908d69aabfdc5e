"""Every colour by name, light and dark."""

from functools import cache
from typing import Literal

from PySide6.QtGui import QColor

Tone = Literal["text", "muted", "danger", "warning", "good"]
"""Colours for text. Each reads on every ground."""
Ground = Literal["window", "surface", "field", "selection", "track"]
Fill = Literal["green", "yellow", "orange", "red", "maroon", "violet", "blue", "grey", "primary", "tip"]
"""Solid colours for bars and pills. `ink` gives the text that goes on one."""
Colour = Tone | Ground | Fill | Literal["line", "outline", "disabled", "tip_danger", "tip_muted"]

_LIGHT_AND_DARK: dict[Colour, tuple[str, str]] = {
    "text": ("#23201d", "#f0ece5"),
    "muted": ("#67615a", "#aba397"),
    "danger": ("#9b2a2b", "#f58a7f"),
    "warning": ("#805a00", "#e3b04b"),
    "good": ("#236e48", "#83c79a"),
    "window": ("#f4f1ec", "#1b1a18"),
    "surface": ("#fffdf9", "#252321"),
    "field": ("#f4f1ec", "#1b1a18"),
    "selection": ("#f2e2de", "#3f2a28"),
    "track": ("#ebe6de", "#35322e"),
    "line": ("#ddd6cb", "#3b3834"),
    "outline": ("#cdc5b8", "#4d4943"),
    "disabled": ("#958e84", "#7d766c"),
    "green": ("#89a06b", "#89a06b"),
    "yellow": ("#c9a63e", "#c9a63e"),
    "orange": ("#d68a35", "#d68a35"),
    "red": ("#ab3232", "#b93a38"),
    "maroon": ("#6d2239", "#9a3a5a"),
    "violet": ("#5a4c91", "#6a5aa8"),
    "blue": ("#2f6690", "#3671a0"),
    "grey": ("#6b655d", "#716b62"),
    "primary": ("#9b2a2b", "#a92f2f"),
    "tip": ("#23201d", "#0f0e0d"),
    "tip_danger": ("#f7b0a6", "#f7b0a6"),
    "tip_muted": ("#b5ada1", "#b5ada1"),
}
_INKS = (QColor("#ffffff"), QColor("#161412"))

_dark = False


def use_dark(dark: bool) -> None:
    global _dark
    _dark = dark
    colour.cache_clear()
    ink.cache_clear()


@cache
def colour(name: Colour) -> QColor:
    """Shared: copy it before changing it."""
    return QColor(_LIGHT_AND_DARK[name][_dark])


@cache
def ink(fill: Colour) -> QColor:
    """The colour of text on that fill."""
    return max(_INKS, key=lambda candidate: contrast(candidate, colour(fill)))


def tint(name: Colour, strength: float = 0.2) -> QColor:
    """A wash of the colour over a card, on which ordinary text still reads."""
    top, ground = colour(name), colour("surface")
    return QColor(
        round(ground.red() + (top.red() - ground.red()) * strength),
        round(ground.green() + (top.green() - ground.green()) * strength),
        round(ground.blue() + (top.blue() - ground.blue()) * strength),
    )


def contrast(first: QColor, second: QColor) -> float:
    """The WCAG contrast ratio."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(shade: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (shade.redF(), shade.greenF(), shade.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
