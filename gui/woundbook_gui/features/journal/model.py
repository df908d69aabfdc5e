"""The journal, newest first and a page at a time, so that its length costs nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from PySide6.QtCore import Qt

from woundbook_gui.kit.models import ROOT, Column, Index, KeyedModel
from woundbook_gui.kit.tips import plain_tip
from woundbook_rules.base.clock import day_of, time_text
from woundbook_rules.base.record import Record
from woundbook_rules.base.text import plain
from woundbook_rules.model.journal import Entry

PAGE = 24
_ALIKE = {"-": "[-−–]", "'": "['’]"}


class Filter(Record, frozen=True):
    words: str = ""
    creature: int | None = None
    day: int | None = None
    notes_only: bool = False

    def apply(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        found = iter(entries)
        if self.notes_only:
            found = (entry for entry in found if entry.kind == "note")
        if self.creature is not None:
            found = (entry for entry in found if entry.creature == self.creature)
        if self.day is not None:
            found = (entry for entry in found if day_of(entry.at) == self.day)
        for word in plain(self.words).split()[:20]:
            found = _with_word(found, word)
        return found


def _with_word(entries: Iterator[Entry], word: str) -> Iterator[Entry]:
    search = re.compile("".join(_ALIKE.get(sign) or re.escape(sign) for sign in word), re.IGNORECASE).search
    return (entry for entry in entries if search(f"{entry.text} {entry.after}"))


def stamp(entry: Entry) -> str:
    round_ = "" if entry.round is None else f" · Round {entry.round}"
    return time_text(entry.at) + round_ + (" · note" if entry.kind == "note" else "")


def brief_change(entry: Entry) -> str:
    """Only what differs: `16 → 10 of 21 hp`, `dying → stable`, `Wounded −2 → Wounded −4`."""
    if not entry.after:
        return ""
    before, after = entry.before.split(", "), entry.after.split(", ")
    gone, come = [part for part in before if part not in after], [part for part in after if part not in before]
    if not come:
        return entry.change
    if not gone:
        return f"now {', '.join(come)}"
    amount, _, unit = gone[0].partition(" ")
    same_unit = amount[-1:].isdigit() and unit.rstrip("s") == come[0].partition(" ")[2].rstrip("s")
    words = [part for part in come[1:] if not part[0].isdigit()]
    return f"{amount if same_unit else gone[0]} → {', '.join([come[0], *words])}"


class JournalModel(KeyedModel[Entry]):
    def __init__(self) -> None:
        super().__init__([Column("Entry", lambda entry: entry.text)], id)
        self._journal: Sequence[Entry] = ()
        self._filter = Filter()
        self._wanted = PAGE
        self._more = False

    def show(self, journal: Sequence[Entry], wanted: Filter, *, keep_depth: bool = False) -> None:
        """Older pages are let go, unless the user is reading them."""
        self._journal, self._filter = journal, wanted
        self._load(self._wanted if keep_depth else PAGE)

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index = ROOT) -> None:
        if self.canFetchMore(parent):
            self._load(self._wanted + max(PAGE, self._wanted // 2))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return super().data(index, role)
        entry = self.rows[index.row()]
        text = f"{stamp(entry)}\n{entry.text}\n{entry.change}".strip()
        return plain_tip(text) if role == Qt.ItemDataRole.ToolTipRole else text

    def _load(self, wanted: int) -> None:
        entries = list(islice(self._filter.apply(reversed(self._journal)), wanted + 1))
        # A view may ask for more while the rows are changing.
        self._wanted, self._more = wanted, False
        self.set_rows(entries[:wanted])
        self._more = len(entries) > wanted
