"""A few seconds of what `kills.py` and `fuzz.py` do at length."""

import signal
import sys

import pytest

from tests.fuzz import kills
from tests.fuzz.fuzz import fuzz


def test_a_killed_process_loses_nothing_that_it_called_saved(tmp_path):
    assert kills.run(tmp_path, kills=4, seed=1)["lines kept"] >= 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a session without signals")
@pytest.mark.parametrize(("ending", "logouts"), [("SIGTERM", 2), ("SIGHUP", 1), ("SIGINT", 1)])
def test_a_logout_loses_nothing_that_was_typed(tmp_path, ending, logouts):
    number = signal.Signals[ending]
    usual = signal.signal(number, signal.SIG_DFL)  # the window would inherit one that is ignored here
    try:
        assert kills.run_logouts(tmp_path, logouts, ending, number)["letters typed, all kept"] >= logouts
    finally:
        signal.signal(number, usual)


@pytest.mark.parametrize(("target", "trials"), [("file", 60), ("entry", 300), ("dice", 3000), ("rules", 80)])
def test_spoilt_input_is_taken_or_refused(target, trials):
    tally, findings = fuzz(target, 1, lambda tally: tally.total() < trials)
    assert findings == []
    assert min(tally["accepted"], tally["refused"]) > trials / 50
