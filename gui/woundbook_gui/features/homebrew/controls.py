"""The kinds of control that homebrew forms are declared with. Each shows one field of a record, and reads it back."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec import inspect
from PySide6.QtWidgets import QGridLayout, QWidget

from woundbook_gui.features.homebrew import readers
from woundbook_gui.kit.theme import px
from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.form import captioned, filled, required, short_text, whole
from woundbook_gui.kit.widgets.layouts import boxed
from woundbook_gui.kit.widgets.text_box import TextBox
from woundbook_gui.parts.picking import suggest
from woundbook_gui.session.document import Document
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_NAME, MAX_TEXT
from woundbook_rules.base.record import Record
from woundbook_rules.content.library import Library, library_of
from woundbook_rules.content.naming import name_key
from woundbook_rules.model.definitions import Definition

Value = TypeVar("Value")
Names = Callable[[Library], Iterable[str]]

_CHECKS_ACROSS = 3


class Spot(NamedTuple):
    """A field of a record, with its value and its type. Records differ, so the value can be anything.

    `owner` gives that record as it now stands in the form, and `entry` the whole entry that it is part of.
    """

    document: Document
    title: str
    value: Any
    type: inspect.Type
    owner: Callable[[], Record]
    entry: Callable[[], Definition]

    @property
    def library(self) -> Library:
        return library_of(self.document.game.homebrew)

    @property
    def optional(self) -> bool:
        return isinstance(self.type, inspect.UnionType)

    @property
    def core(self) -> inspect.Type:
        """The type of the value when it is not None, or of one of several."""
        found = self.type.types[0] if isinstance(self.type, inspect.UnionType) else self.type
        return found.item_type if isinstance(found, inspect.VarTupleType) else found


class Control(NamedTuple):
    """`read` raises Refusal, having shown beside the control what is wrong. `share` is its part of a row's width.

    What is read may be a function, from the field's value to its new one. `peek` gives what typed lines may depend on,
    unchecked.
    """

    widget: QWidget
    read: Callable[[], object]
    share: int = 1
    peek: Callable[[], object] | None = None


Maker = Callable[[Spot], Control]


def typed(
    read: Callable[[str], object], write: Callable[[Value], str] | None = None, hint: str = "", share: int = 1
) -> Maker:
    def make(spot: Spot) -> Control:
        field = filled(spot.title, "" if spot.value is None else (write or str)(spot.value), hint)
        empty_is_none = spot.optional

        def value(text: str) -> object:
            return None if empty_is_none and not text.strip() else read(text)

        peek = (lambda: field.text().strip()[:MAX_NAME]) if read is short_text else None
        return Control(boxed(captioned(field)), lambda: required(field, value), share, peek)

    return make


def words(hint: str = "", share: int = 2) -> Maker:
    return typed(short_text, hint=hint, share=share)


def number(spot: Spot) -> Control:
    limits = spot.core
    assert isinstance(limits, inspect.IntType) and limits.ge is not None and limits.le is not None
    least, most = limits.ge, limits.le
    return typed(whole("This", least, most), hint="none" * spot.optional)(spot)


dice = typed(readers.read_dice, hint="none")


def tick(spot: Spot) -> Control:
    check = Check(spot.title, spot.value)
    return Control(check, check.isChecked, 0)


def _options(spot: Spot, labels: Mapping[Any, str] | Names | None) -> dict[object, str]:
    if callable(labels):
        return {name: name for name in labels(spot.library)}
    if labels is not None:
        return dict(labels)
    assert isinstance(spot.core, inspect.LiteralType)
    return {value: str(value).capitalize() or "None" for value in spot.core.values}


def one_of(labels: Mapping[Any, str] | Names | None = None) -> Maker:
    """With no labels, the values that the field's type allows."""

    def make(spot: Spot) -> Control:
        options = ({None: "None"} if spot.optional else {}) | _options(spot, labels)
        options.setdefault(spot.value, str(spot.value))
        choice = Choice(spot.title, [(label, value) for value, label in options.items()])
        choice.set_value(spot.value)
        return Control(boxed(captioned(choice)), lambda: choice.value, 1, lambda: choice.value)

    return make


def some_of(labels: Mapping[Any, str] | Names) -> Maker:
    def make(spot: Spot) -> Control:
        options = _options(spot, labels)
        options |= {value: str(value) for value in spot.value if value not in options}
        checks = {value: Check(label, value in spot.value) for value, label in options.items()}
        few = len(checks) <= 2 * _CHECKS_ACROSS
        grid = QGridLayout()
        grid.setContentsMargins(0, px(3), 0, px(3))
        grid.setVerticalSpacing(px(2))
        down = 1 if few else -(-len(checks) // _CHECKS_ACROSS)
        for at, check in enumerate(checks.values()):
            grid.addWidget(check, at % down, at // down)
        grid.setColumnStretch(grid.columnCount(), 1)

        def read() -> tuple[object, ...]:
            return tuple(value for value in dict.fromkeys((*spot.value, *checks)) if checks[value].isChecked())

        return Control(boxed(captioned(boxed(grid), spot.title)), read, 2)

    return make


def entry_of(kind: type[Definition]) -> Maker:
    """The name of an entry of the tables, or nothing."""

    def make(spot: Spot) -> Control:
        field = filled(spot.title, spot.value, "none")
        suggest(field, (entry.name for entry in spot.library.catalog(kind)))

        def name(text: str) -> str:
            if not text.strip() or name_key(text) == name_key(spot.value):
                return text.strip() and str(spot.value)
            return spot.library.catalog(kind).require(text).name

        return Control(boxed(captioned(field)), lambda: required(field, name), 2)

    return make


def pairs(name: Callable[[Library, str], str], read: Callable[[str], object], example: str) -> Maker:
    def make(spot: Spot) -> Control:
        def value(text: str) -> object:
            return readers.read_pairs(text, lambda typed_name: name(spot.library, typed_name), read, example)

        return typed(value, readers.pairs_text, f"such as {example}", 2)(spot)

    return make


def _box(
    spot: Spot, text: str, hint: str, lines: int, read: Callable[[str], object]
) -> tuple[TextBox, Callable[[], object]]:
    box = TextBox(spot.title, hint)
    box.setText(text)
    box.setFixedHeight(lines * box.fontMetrics().lineSpacing() + px(24))
    return box, lambda: required(box, read)


def long_text(spot: Spot) -> Control:
    def read(text: str) -> str:
        if len(text) > MAX_TEXT:
            raise Refusal(f"This can have at most {MAX_TEXT:,} letters.")
        return text.strip()

    box, value = _box(spot, spot.value, "In your own words", 2, read)
    return Control(boxed(captioned(box)), value)


def slot_rows(field: str) -> Maker:
    """A table of spells by class level, which can begin as that `field` of another class's casting."""

    def make(spot: Spot) -> Control:
        hint = "A line for each class level, from 0-level spells up; - for none:\n1: 3 1\n2: 4 2"
        box, value = _box(spot, readers.slots_text(spot.value), hint, 8, readers.read_slots)
        tables = [(entry.name, getattr(entry.casting, field)) for entry in spot.library.classes if entry.casting]
        options = [("Copy a class’s…", ""), *((name, readers.slots_text(rows)) for name, rows in tables if rows)]
        layout = captioned(box)
        layout.addWidget(Choice(f"Copy {spot.title.lower()}", options, lambda text: box.setText(text or box.text())))
        return Control(boxed(layout), value)

    return make
