"""The bundled font, its roles, and the scale that every size follows."""

from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QGuiApplication, QStaticText, QTextOption

from woundbook_gui.kit.theme.direction import left_to_right
from woundbook_resources import resource

FAMILY = "Inter"
BODY_PIXELS = 13

Role = Literal["body", "strong", "italic", "small", "column", "caption", "heading", "title", "figure", "state"]

ROLES: dict[Role, tuple[int, int]] = {  # pixels at scale 1, and weight
    "body": (BODY_PIXELS, 400),
    "strong": (BODY_PIXELS, 600),
    "italic": (BODY_PIXELS, 400),
    "small": (11, 400),
    "column": (11, 600),
    "caption": (11, 600),  # the capitals over a card
    "heading": (15, 600),
    "title": (20, 700),
    "figure": (21, 700),
    "state": (24, 700),
}

Shaped = tuple[QStaticText, int, int]
"""Text ready to draw, with its width and height. Choosing and placing glyphs costs far more than drawing them."""

_scale = 1.0


@cache
def load_fonts() -> None:
    """Make Inter available, to the screen and to the printer."""
    for face in ("Regular", "SemiBold", "Bold", "Italic"):
        QFontDatabase.addApplicationFont(str(resource("fonts", f"{FAMILY}-{face}.otf")))


def use_zoom(zoom: float) -> None:
    """A system font larger than ours enlarges everything, and zoom comes on top of that."""
    global _scale
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    system_pixels = max(system.pixelSize(), system.pointSizeF() * _pixels_per_point())
    _scale = zoom * max(1.0, system_pixels / BODY_PIXELS)
    for cached in (px, font, metrics, text_width, shaped, wrapped):
        cached.cache_clear()


@cache
def px(length: float) -> int:
    """A length of the design, in which text is 13 pixels high, at the size that text has now."""
    return round(length * _scale)


@cache
def font(role: Role = "body") -> QFont:
    """Shared: copy it before changing it."""
    pixels, weight = ROLES[role]
    result = QFont(FAMILY)
    result.setPointSizeF(px(pixels) / _pixels_per_point())
    result.setWeight(QFont.Weight(weight))
    result.setItalic(role == "italic")
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setFeature(QFont.Tag("calt"), 0)  # Inter would redraw a typed "->" or "2x3"
    if role == "caption":
        result.setCapitalization(QFont.Capitalization.AllUppercase)
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.5)
    return result


@cache
def metrics(role: Role = "body") -> QFontMetrics:
    return QFontMetrics(font(role))


@lru_cache(maxsize=8192)
def text_width(text: str, role: Role = "body") -> int:
    return metrics(role).horizontalAdvance(text) + 1


@lru_cache(maxsize=768)
def shaped(text: str, role: Role, room: int | None = None) -> Shaped:
    """One line, cut short to fit any `room`."""
    line = left_to_right(" ".join(text.splitlines()).replace("\t", " "))
    if room is not None:
        line = metrics(role).elidedText(line, Qt.TextElideMode.ElideRight, room)
    return _prepared(QStaticText(line), role)


@lru_cache(maxsize=256)
def wrapped(text: str, role: Role, room: int, centred: bool = False) -> Shaped:
    """On as many lines as it takes."""
    if not centred and "\n" not in text and (line := shaped(text, role))[1] < room:
        return line
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = QStaticText(left_to_right(text).replace("\n", "\u2028"))
    lines.setTextOption(option)
    lines.setTextWidth(room)
    return _prepared(lines, role)


def _prepared(text: QStaticText, role: Role) -> Shaped:
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(font=font(role))
    size = text.size()
    return text, round(size.width()), round(size.height())


def _pixels_per_point() -> float:
    return QGuiApplication.primaryScreen().logicalDotsPerInch() / 72
