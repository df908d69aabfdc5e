"""Choosing one of many names."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from woundbook_gui.models.keyed import Column
from woundbook_gui.widgets.dialog import Dialog
from woundbook_gui.widgets.picker import Picker
from woundbook_rules.errors import Refusal


def suggest(field: QLineEdit, names: Iterable[str]) -> None:
    """Offers, under the field, the names that contain what is typed in it."""
    if not (completer := field.completer()):
        completer = QCompleter(field)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        field.setCompleter(completer)
    completer.setModel(QStringListModel(list(names), completer))


class NameDialog(Dialog):
    """A searchable list. With `free`, a name that is not in it is taken as typed. `chosen` may refuse."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        plural: str,
        names: Iterable[str],
        chosen: Callable[[str], object],
        *,
        free: bool = False,
    ) -> None:
        super().__init__(parent, title, note="Or type one that is not listed." if free else "", size=(440, 480))
        self._chosen, self._free = chosen, free
        self.picker: Picker[str] = Picker(plural, [Column("", str, stretch=1, name="Name")], str, str)
        self.picker.set_rows(names)
        self.body.addWidget(self.picker)
        self.add_cancel()
        button = self.add_button("Choose", self._choose, primary=True)
        self.picker.chosen.connect(button.click)
        self.picker.search.returnPressed.connect(button.click)
        self.picker.setFocus()

    def _choose(self) -> None:
        name = self.picker.current or (self.picker.search.text().strip() if self._free else "")
        if not name:
            raise Refusal("Choose one from the list.")
        self._chosen(name)
        self.accept()
