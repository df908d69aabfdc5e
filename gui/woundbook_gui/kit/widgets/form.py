"""Captioned controls, and reading several fields so that a refusal lands beside the right one."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QVBoxLayout, QWidget

from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label
from woundbook_gui.kit.widgets.layouts import column
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_NAME
from woundbook_rules.base.text import whole_number

Value = TypeVar("Value")


def captioned(control: QWidget, caption: str = "") -> QVBoxLayout:
    return column(Label(caption or control.accessibleName(), "column"), control, spacing=3)


def filled(name: str, value: object, placeholder: str = "", chars: int = 0) -> Field:
    field = Field(name, placeholder, chars=chars)
    field.show_value(str(value))
    return field


def required(field: Field | TextBox, parse: Callable[[str], Value]) -> Value:
    """What `parse` makes of the field. A refusal shows beside it, and stops the dialog's button."""
    try:
        return parse(field.text())
    except Refusal as refusal:
        field.setFocus()
        field.refuse(refusal)
        raise Refusal(f"Mend “{field.accessibleName()}” first.") from None


def short_text(text: str) -> str:
    if len(text := text.strip()) > MAX_NAME:
        raise Refusal(f"This can have at most {MAX_NAME} letters, and it has {len(text):,}.")
    return text


def words_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (word.strip().lower() for word in short_text(text).split(","))))


def whole(what: str, least: int, most: int) -> Callable[[str], int]:
    """Reads a whole number, and an empty field as 0."""
    return lambda text: whole_number(text.strip() or "0", what, least, most)
