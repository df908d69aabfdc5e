"""A bar for each pool, and a row of marks for each count."""

from typing import cast

from PySide6.QtWidgets import QGridLayout, QWidget

from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.parts.severity import severity_fill
from woundbook_gui.systems.common.painted import Segment, SegmentBar
from woundbook_rules.base.text import signed
from woundbook_rules.content.declaration_reader import MAX_POOLS
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.standing import Severity
from woundbook_rules.systems.declared.describe import severity_at
from woundbook_rules.systems.declared.rules import Declared
from woundbook_rules.systems.declared.tally import Tally

_FEWEST_MARKS, _MOST_MARKS = 10, 40


def tally_of(being: Being) -> Tally:
    return cast(Declared, being.system).tally(being)


def _pool(now: int, then: int, size: int) -> list[Segment]:
    fill = severity_fill(Severity.UNHURT if now == size else severity_at(1 - now / size))
    return [
        Segment(min(now, then), fill),
        Segment(abs(then - now), "green" if then > now else "red", (signed(then - now),), faint=True),
        Segment(size - max(now, then), "track"),
    ]


def _marks(now: int, then: int, *, lethal: bool) -> list[Segment]:
    kept, most = min(now, then), max(now, then)
    return [
        Segment(1, "track") if place >= most else Segment(1, "red" if lethal else "grey", faint=place >= kept)
        for place in range(min(_MOST_MARKS, max(_FEWEST_MARKS, most + 1)))
    ]


class PoolGauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(px(10))
        self._grid.setVerticalSpacing(px(4))
        self._grid.setColumnStretch(1, 1)
        self.rows: list[tuple[Label, SegmentBar, Label]] = []

    def show_being(self, being: Being, after: Being | None = None) -> None:
        """`after` is the creature as the amount being typed would leave it."""
        now = tally_of(being)
        then, declared = tally_of(after) if after else now, now.declared
        keys = [key for key in declared.pools if now.sizes.get(key, being.living or key in declared.lethal)][:MAX_POOLS]
        while len(self.rows) < len(keys):
            self.rows.append((Label(tone="muted"), SegmentBar(""), Label(role="strong")))
            for column, widget in enumerate(self.rows[-1]):
                self._grid.addWidget(widget, len(self.rows), column)
        for place, row in enumerate(self.rows):
            for widget in row:
                widget.setVisible(place < len(keys))
        for key, (name, bar, figure) in zip(keys, self.rows, strict=False):
            shown, size = now.shown(key), now.sizes.get(key)
            name.set(declared.names[key], "muted")
            figure.set(f"{shown} of {size}" if size else str(shown))
            bar.setAccessibleName(declared.names[key])
            lethal, coming = key in declared.lethal, then.shown(key)
            bar.set(
                _pool(shown, min(size, coming), size) if size else _marks(shown, coming, lethal=lethal), figure.text()
            )
