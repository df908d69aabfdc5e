"""Choosing a printer and sending it the pages."""

from collections.abc import Callable

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QAbstractPrintDialog, QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from woundbook_gui.printing.paper import PAPERS
from woundbook_gui.printing.printout import Printout
from woundbook_rules.base.errors import Refusal


def ask_and_print(parent: QWidget, pages: Printout, on_paper: Callable[[str], Printout]) -> bool:
    """False if the user thought better of it. `on_paper` lays the pages out again, should they pick the other paper."""
    if not QPrinterInfo.availablePrinterNames():
        raise Refusal("No printer is set up on this computer. Add one in the system’s settings, or export a PDF.")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(pages.paper.size))
    printer.setDocName(pages.title)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QAbstractPrintDialog.PrintDialogOption.PrintToFile, False)  # it would overwrite a file in place
    dialog.setMinMax(1, len(pages.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    if accepted:
        picked = printer.pageLayout().pageSize().id()
        other = next((key for key, paper in PAPERS.items() if paper.size == picked != pages.paper.size), None)
        send(on_paper(other) if other else pages, printer)
    return bool(accepted)


def send(pages: Printout, printer: QPrinter) -> None:
    ranges = printer.pageRanges()
    numbers = [number for number in range(1, len(pages.pages) + 1) if ranges.isEmpty() or ranges.contains(number)]
    if not numbers:
        raise Refusal(f"There is no such page: the last is {len(pages.pages)}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        numbers.reverse()
    printer.setFullPage(True)
    if not pages.draw(printer, numbers * (1 if printer.supportsMultipleCopies() else printer.copyCount())):
        raise Refusal("The printer did not take the pages. See that it is on and connected, or export a PDF.")
