"""The weight carried, against the limits of a light, medium and heavy load."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from woundbook_gui.kit.painting import draw_box, draw_text
from woundbook_gui.kit.theme import Colour, px
from woundbook_rules.building.measures import pounds_text
from woundbook_rules.sheet.load import Load

_BANDS: tuple[tuple[str, Colour], ...] = (("Light", "green"), ("Medium", "yellow"), ("Heavy", "orange"))


class LoadBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._load: Load | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, load: Load) -> None:
        if load != self._load:
            self._load = load
            limits = ", ".join(
                f"{name} to {pounds_text(limit)}" for (name, _), limit in zip(_BANDS, load.limits, strict=True)
            )
            self.setAccessibleName(f"Load: {pounds_text(load.weight)}. {limits}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        if (load := self._load) is None:
            return
        gap = px(4)
        width = (self.width() - 2 * gap) // 3
        with QPainter(self) as painter:
            for place, (name, fill) in enumerate(_BANDS):
                low, high = load.limits[place - 1] if place else 0, load.limits[place]
                band = QRect(place * (width + gap), 0, width, px(14))
                draw_box(painter, band, "track", radius=4)
                if load.weight > low:
                    share = 1 if load.weight >= high else (load.weight - low) / (high - low)
                    filled = band.adjusted(0, 0, max(px(4), round(share * width)) - width, 0)
                    draw_box(painter, filled, "red" if load.burden == "overloaded" else fill, radius=4)
                now = name.lower() == load.burden
                caption = f"{name} to {pounds_text(high)}"
                below = band.translated(0, px(18))
                draw_text(painter, below, caption, "column" if now else "small", "text" if now else "muted")
