"""A three-page sheet in the app, and `woundbook print` beside an empty window."""

import subprocess
import sys

from tests.support.command import WOUNDBOOK
from tests.support.heroes import VETERAN
from tests.support.play import Play
from tests.support.printing import printed, read, with_build
from woundbook_gui.printing.lettering import width_of
from woundbook_resources import resource

EMPTY_WINDOW = (
    "from PySide6 import QtWidgets as Q; a = Q.QApplication([]); (w := Q.QMainWindow()).show(); a.processEvents()"
)


def test_three_pages_to_pdf(benchmark, qapp):
    play = Play("levels", *VETERAN)

    def forget():
        with_build(play)  # a new build has no figures worked out yet
        width_of.cache_clear()

    assert len(read(benchmark.pedantic(lambda: printed(play).pdf(), setup=forget, rounds=20))) == 3


def test_print_command(benchmark, tmp_path):
    command = [*WOUNDBOOK, "print", resource("samples", "levels.woundbook"), "-o", tmp_path / "party.pdf"]
    assert (
        benchmark.pedantic(lambda: subprocess.run(command, capture_output=True), rounds=7, warmup_rounds=1).returncode
        == 0
    )


def test_empty_window_for_comparison(benchmark):
    command = [sys.executable, "-c", EMPTY_WINDOW]
    assert (
        benchmark.pedantic(lambda: subprocess.run(command, capture_output=True), rounds=7, warmup_rounds=1).returncode
        == 0
    )
