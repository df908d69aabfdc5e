"""Choosing a printer and sending it the pages."""

from collections.abc import Callable

from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QAbstractPrintDialog, QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from woundbook_gui.features.printing.printout import Printout
from woundbook_gui.paper.sizes import PAPERS
from woundbook_rules.base.errors import Refusal

# Where Qt's dialog leaves its options for CUPS, as names and values in turn. The key has no public name.
CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)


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
    listed = printer.printEngine().property(CUPS_OPTIONS) or []
    options = dict(zip(listed[::2], listed[1::2], strict=True))
    # CUPS would count the pages as they reach it: already picked, or reversed.
    ranges = QPageRanges.fromString(options.pop("page-ranges")) if "page-ranges" in options else printer.pageRanges()
    numbers = [number for number in range(1, len(pages.pages) + 1) if ranges.isEmpty() or ranges.contains(number)]
    if not numbers:
        raise Refusal(f"There is no such page: the last is {len(pages.pages)}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        if options.get("page-set", "all") == "all" and options.get("number-up", "1") == "1":
            numbers.reverse()
        else:
            options["outputorder"] = "reverse"  # odd and even sheets, and what shares a sheet, count from the front
    if listed:
        printer.printEngine().setProperty(CUPS_OPTIONS, [word for option in options.items() for word in option])
    printer.setFullPage(True)
    if not pages.draw(printer, numbers * (1 if printer.supportsMultipleCopies() else printer.copyCount())):
        raise Refusal("The printer did not take the pages. See that it is on and connected, or export a PDF.")
