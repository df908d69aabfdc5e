"""The rules do what they did when last recorded."""

import pytest

from tests.golden.golden import figures, journal, lines_in, recorded
from woundbook_rules.systems.registry import SYSTEMS

IF_MEANT = "If the change is meant, record it with: python -m tests.golden.golden"


def test_the_samples_and_monsters_have_their_figures():
    assert figures() == recorded("figures"), IF_MEANT


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_same_lines_write_the_same_journal(system):
    told = recorded(system)
    assert journal(system, lines_in(told)) == told, IF_MEANT
