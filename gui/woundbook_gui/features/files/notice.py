"""Something about a file that the user should know, with what can be done about it."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from woundbook_rules.base.record import Record


class Remedy(Record, frozen=True):
    label: str
    act: Callable[[], object]


class FileNotice(NamedTuple):
    """An `urgent` one stays until it is mended; any other can be dismissed."""

    text: str
    remedies: tuple[Remedy, ...] = ()
    urgent: bool = False


def spell_date(moment: datetime) -> str:
    """In local time, with the month in letters so that it cannot be taken for the day."""
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale.c().toString(local, "d MMM yyyy, ") + QLocale().toString(
        local.time(), QLocale.FormatType.ShortFormat
    )
