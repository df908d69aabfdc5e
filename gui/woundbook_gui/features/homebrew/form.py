"""A form for any record, laid out from a declaration, and the controls for records inside records."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Generic, NamedTuple, TypeVar

from msgspec import inspect
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from woundbook_gui.features.homebrew import controls
from woundbook_gui.features.homebrew.controls import Control, Maker, Spot
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button, Check
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, FlowLayout, boxed, column, row, scrolling
from woundbook_gui.kit.widgets.long_dialog import LongDialog
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.session.document import Document
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record, replace

R = TypeVar("R", bound=Record)


class Ask(NamedTuple):
    """A field of the record, its caption, and its control if not the usual one for its type."""

    key: str
    title: str
    make: Maker | None = None


Rows = Sequence[Sequence[Ask] | str]
"""Controls side by side, or a line of advice."""
Pages = Mapping[str, Rows]


@cache
def _types(kind: type[Record]) -> dict[str, inspect.Type]:
    found = inspect.type_info(kind)
    assert isinstance(found, inspect.StructType)
    return {field.name: field.type for field in found.fields}


def _usual(spot: Spot) -> Control:
    match spot.core:
        case inspect.BoolType():
            return controls.tick(spot)
        case inspect.IntType():
            return controls.number(spot)
        case inspect.LiteralType():
            return controls.one_of()(spot)
        case inspect.StrType(pattern=str()):
            return controls.dice(spot)
    return controls.words()(spot)


class Fields(QWidget):
    """Some of a record's fields."""

    def __init__(self, document: Document, record: Record, rows: Rows) -> None:
        super().__init__()
        self._controls: dict[str, Control] = {}
        layout, types = column(spacing=10), _types(type(record))
        for asks in rows:
            if isinstance(asks, str):
                layout.addWidget(Paragraph(asks, tone="muted"))
                continue
            made = {
                a.key: (a.make or _usual)(Spot(document, a.title, getattr(record, a.key), types[a.key])) for a in asks
            }
            self._controls |= made
            if any(control.share for control in made.values()):
                layout.addLayout(
                    row(*((column(c.widget, STRETCH, spacing=0), c.share) for c in made.values()), spacing=10)
                )
            else:
                layout.addLayout(FlowLayout(*(control.widget for control in made.values()), spacing=12))
        self.setLayout(layout)

    def read(self, record: R) -> R:
        """The record with these fields as they now stand. Raises Refusal."""
        return replace(record, **{key: control.read() for key, control in self._controls.items()})


class Form(QWidget, Generic[R]):
    """A page is built when it is first shown. Fields on no page, or on one never opened, stay as they were."""

    def __init__(self, document: Document, record: R, pages: Pages) -> None:
        super().__init__()
        self._document, self._rows = document, list(pages.values())
        self._built: dict[int, tuple[Fields, QWidget]] = {}
        self.tabs, self._stack = QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName("Pages")
        for title in pages:
            self.tabs.addTab(title)
        self.setLayout(column(self.tabs, (self._stack, 1)))
        self.tabs.setVisible(len(pages) > 1)
        self.tabs.currentChanged.connect(self._show)
        self.load(record)

    def load(self, record: R) -> None:
        self._record = record
        for _, page in self._built.values():
            self._stack.removeWidget(page)
            page.deleteLater()
        self._built = {}
        self._show(self.tabs.currentIndex())

    def read(self) -> R:
        """Raises Refusal, with the page of the field that is wrong in front."""
        record = self._record
        for at, (fields, _) in self._built.items():
            try:
                record = fields.read(record)
            except Refusal:
                self.tabs.setCurrentIndex(at)
                fields.read(record)  # again, now that the field can show why
        return record

    def _show(self, at: int) -> None:
        if at not in self._built:
            fields = Fields(self._document, self._record, self._rows[at])
            self._built[at] = fields, scrolling(Card("", fields, STRETCH))
            self._stack.addWidget(self._built[at][1])
        self._stack.setCurrentWidget(self._built[at][1])


class FormDialog(LongDialog, Generic[R]):
    """Put its `form` in the body."""

    def __init__(
        self, document: Document, parent: QWidget | None, title: str, record: R, pages: Pages, size: tuple[int, int]
    ) -> None:
        super().__init__(parent, title, size=size)
        self._original = record
        self.form = Form(document, record, pages)

    def has_work(self) -> bool:
        try:
            return self.form.read() != self._original
        except Refusal:
            return True


def part(blank: Record, rows: Rows) -> Maker:
    """A record inside the record. One that may be left out has a check box for that."""

    def make(spot: Spot) -> Control:
        record = blank if spot.value is None else spot.value
        fields = Fields(spot.document, record, rows)
        if not spot.optional:
            return Control(boxed(column(Label(spot.title, "strong"), fields, spacing=4)), partial(fields.read, record))
        wanted = Check(spot.title, spot.value is not None, fields.setVisible)
        whole = boxed(column(wanted, fields))
        fields.setVisible(wanted.isChecked())
        return Control(whole, lambda: fields.read(record) if wanted.isChecked() else None)

    return make


class Parts(Record, Generic[R], frozen=True):
    """Declares a list of records: a table of them, with a dialog for each. `check` may refuse one."""

    noun: str
    blank: R
    pages: Pages
    columns: Mapping[str, Callable[[R], str]]
    check: Callable[[R], object]
    order: Callable[[R], int] = lambda _: 0
    size: tuple[int, int] = (720, 400)

    def __call__(self, spot: Spot) -> Control:
        table = _PartsTable(spot, self)
        return Control(table, lambda: table.records)


class _PartsTable(QWidget, Generic[R]):
    def __init__(self, spot: Spot, parts: Parts[R]) -> None:
        super().__init__()
        self._document, self._parts = spot.document, parts
        self.records: tuple[R, ...] = ()
        last = len(parts.columns) - 1
        columns: list[Column[tuple[int, R]]] = [
            *(
                Column(title, partial(_cell, cell), stretch=int(at == last))
                for at, (title, cell) in enumerate(parts.columns.items())
            ),
            Column("", lambda _: "Edit…", "button", press=self._edit, name="Edit"),
            Column("", lambda _: "Remove", "button", press=self._remove, name="Remove"),
        ]
        self.table = TableView(spot.title, columns, lambda at: at[0], fit=True, remove=self._remove, once=True)
        self.table.row_activated.connect(self._edit)
        new = Button(f"Add {parts.noun}…", lambda: self._edit((len(self.records), parts.blank)), "small")
        self.setLayout(column(Label(spot.title, "column"), self.table, row(new, STRETCH), spacing=3))
        self._set(spot.value)

    def _set(self, records: tuple[R, ...]) -> None:
        self.records = records
        self.table.set_rows(enumerate(records))
        self.table.setVisible(bool(records))

    def _put(self, place: int, *new: R) -> None:
        self._set(tuple(sorted((*self.records[:place], *new, *self.records[place + 1 :]), key=self._parts.order)))

    def _remove(self, at: tuple[int, R]) -> None:
        self._put(at[0])

    def _edit(self, at: tuple[int, R]) -> None:
        parts, verb = self._parts, "Change" if at[0] < len(self.records) else "Add"
        dialog = FormDialog(self._document, self, f"{verb} {parts.noun}", at[1], parts.pages, parts.size)
        form = dialog.form

        def apply() -> None:
            parts.check(record := form.read())
            self._put(at[0], record)
            dialog.accept()

        dialog.body.addWidget(form)
        dialog.add_cancel()
        dialog.add_button(verb, apply, primary=True)
        if first := form.findChild(Field):
            first.setFocus()
        dialog.open()


def _cell(cell: Callable[[R], str], at: tuple[int, R]) -> Cell:
    return Cell(text := cell(at[1]), tip=text)
