import pytest

from tests.support.gui import activate
from tests.support.tabs import open_tab


@pytest.fixture
def tab(make_window):
    """`tab("Gear", *lines)`: that tab of the real window, on the game that the lines make."""

    def make(title, *lines, system="levels"):
        window = make_window(system, *lines)
        page = open_tab(window, title)
        activate(window)
        return page

    return make
