"""Offers the figures of a new game to one whose DC and bonus are others."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, column, row
from woundbook_rules.model.settings import Value
from woundbook_rules.systems.save.settings import BASE, DC_AND_BONUS


def offer(values: Mapping[str, Value], take: Callable[[Mapping[str, Value]], object]) -> QWidget | None:
    standard = {setting.key: setting.default for setting in DC_AND_BONUS}
    if standard.items() <= values.items():
        return None
    why = (
        f"New games use DC {BASE.default} + a weapon’s damage, or + half of any other, and half of armor against "
        "weapons only, so that big and armored creatures can be hurt. This game has other figures."
    )
    box = QWidget()
    box.setLayout(column(Paragraph(why), row(Button("Use the new figures", lambda: take(standard)), STRETCH)))
    return box
