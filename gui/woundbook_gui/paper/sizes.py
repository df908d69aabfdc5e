"""The two papers, and which of them is usual where the user lives."""

import os
from typing import NamedTuple

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

_LETTER_LANDS = frozenset({"US", "CA", "MX", "PH", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"})


class Paper(NamedTuple):
    """Its size is in points."""

    name: str
    width: float
    height: float
    size: QPageSize.PageSizeId


PAPERS = {
    "a4": Paper("A4", 595, 842, QPageSize.PageSizeId.A4),
    "letter": Paper("Letter", 612, 792, QPageSize.PageSizeId.Letter),
}


def usual_paper() -> str:
    # Unix has a setting for paper alone, which Qt does not read.
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    locale = QLocale(named) if named else QLocale.system()
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_LANDS else "a4"
